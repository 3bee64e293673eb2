package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.InboxMessage;
import dev.gemfall.client.shared.api.model.PageInboxMessage;
import dev.gemfall.client.shared.api.routes.EventsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.Lists;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Prizes, gifts and news, a page at a time: first all that waits, and then what has been claimed. */
final class InboxPanel {
    private static final int PAGE_SIZE = 20;

    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final PanelStatus status;
    private final Set<Integer> listed = new HashSet<>();
    /** By the message, what "Claim all" has yet to do. */
    private final Map<Integer, Runnable> claims = new LinkedHashMap<>();

    private Runnable loadMore = () -> {};

    InboxPanel(PartContext context) {
        this.context = context;
        ui = context.ui();
        panel = context.fillPanel("inbox-panel");
        status = new PanelStatus(ui, panel);
    }

    void start() {
        context.linkRoutes(panel);
        ui.onClick(panel.find(".more"), () -> loadMore.run());
        ui.onClick(panel.find(".claim-all"), this::claimNext);
        load(firstPage(true), true);
    }

    /** Prizes and new names are worded here, since the server's text for them is English. */
    static String textOf(Translations messages, InboxMessage message) {
        if (message.newName() != null) {
            return messages.text("inbox.renamed", message.newName());
        }
        Integer place = message.place();
        Integer milestone = message.milestone();
        if (place != null) {
            return messages.text("inbox.cup", place);
        }
        return milestone == null ? message.text() : messages.text("inbox.quest", milestone);
    }

    private static ApiRequest<ListPage<InboxMessage>> firstPage(boolean onlyWaiting) {
        return EventsRoutes.listInbox(onlyWaiting, null, PAGE_SIZE).paged(PageInboxMessage::items);
    }

    private void load(ApiRequest<ListPage<InboxMessage>> request, boolean onlyWaiting) {
        loadMore = () -> {};
        context.api().fetch(request, page -> {
            if (!page.isOk()) {
                status.offerRetry(context.describe(page), () -> load(request, onlyWaiting));
                return;
            }
            List<InboxMessage> unlisted = Lists.filter(page.body().items(), message -> !listed.contains(message.id()));
            boolean first = listed.isEmpty();
            unlisted.forEach(this::add);
            if (first) {
                // Later it would push the rows down.
                panel.find(".claim-all").setHidden(claims.size() < 2);
            }
            panel.find(".claim-all").setDisabled(claims.isEmpty());
            String next = page.body().next();
            if (next == null && onlyWaiting) {
                load(firstPage(false), false);
            } else if (next != null && unlisted.isEmpty()) {
                load(request.nextPage(next), onlyWaiting);
            } else {
                status.say("");
                panel.find(".nothing").setHidden(!listed.isEmpty());
                panel.find(".more").setHidden(next == null);
                loadMore = next == null ? loadMore : () -> load(request.nextPage(next), onlyWaiting);
            }
        });
    }

    private void add(InboxMessage message) {
        listed.add(message.id());
        NumbersByAsset contents = new NumbersByAsset(message.contents());
        boolean news = contents.assets().isEmpty();
        String title = message.event() == null ? ui.text(news ? "inbox.news" : "inbox.gift") : message.event();
        Element row = panel.find(".messages").append(ui.build("message"));
        ui.theme().showSprite(row.find(".picture"), news ? "inbox" : spriteOf(message));
        row.find(".name").setText(title);
        row.find(".text").setText(textOf(ui.theme().messages(), message));
        String until = message.claimed() ? null : message.until();
        String time = ui.theme().page().localTime(until == null ? message.sentAt() : until);
        row.find(".sent").setText(until == null ? time : ui.text("inbox.until", time));
        ContentsView.add(ui, row.find(".contents"), contents);
        row.find(".tick").setAttribute("aria-label", ui.text(news ? "inbox.wasRead" : "inbox.wasClaimed"));
        row.setClass("claimed", message.claimed());
        Element claim = row.find(".claim");
        claim.setText(ui.text(news ? "inbox.read" : "inbox.claim"));
        claim.setClass("blue", news);
        ui.onClick(claim, () -> claim(message, row, news, () -> {}));
        // Unlimited lives start to run when they are claimed, so the player chooses that moment.
        if (!message.claimed() && !news && contents.of(ContentsView.UNLIMITED_LIVES) == 0) {
            claims.put(message.id(), () -> claim(message, row, false, this::claimNext));
        }
    }

    /** One after another, until one fails. */
    private void claimNext() {
        if (!claims.isEmpty()) {
            claims.values().iterator().next().run();
        }
    }

    private static String spriteOf(InboxMessage message) {
        return switch (message.kind()) {
            case EventRequests.QUEST -> "quests";
            case EventRequests.CUP -> "trophy";
            default -> "gift";
        };
    }

    /** A claim is safe to repeat, so after a lost answer the same button finds out what happened. */
    private void claim(InboxMessage message, Element row, boolean news, Runnable then) {
        Element button = row.find(".claim");
        button.setFlag("aria-disabled", true);
        context.api().write(EventsRoutes.claimMessage(String.valueOf(message.id())), reply -> {
            button.setAttribute("aria-disabled", null);
            if (reply.isOk() || reply.status() == 404) {
                claims.remove(message.id());
                panel.find(".claim-all").setDisabled(claims.isEmpty());
                button.setDisabled(true);
            }
            if (!reply.isOk()) {
                status.say(reply.isInDoubt() ? ui.text("inbox.unconfirmed") : context.describe(reply));
                return;
            }
            row.setClass("claimed", true);
            row.focus();
            status.say(news ? "" : ui.text("inbox.claimed"));
            if (!news) {
                ui.theme().sounds().play("purchase");
                row.find(".contents").replayClass("bump");
                context.loadPlayer(me -> {
                    if (me.isOk() && new NumbersByAsset(message.contents()).of("coins") > 0) {
                        status.say(ui.text("inbox.balance", me.body().coins()));
                    }
                    then.run();
                });
            }
        });
    }
}
