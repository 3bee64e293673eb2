package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.Device;
import dev.gemfall.client.shared.api.model.LedgerEntry;
import dev.gemfall.client.shared.api.model.LedgerLevel;
import dev.gemfall.client.shared.api.model.PageDevice;
import dev.gemfall.client.shared.api.model.PageLedgerEntry;
import dev.gemfall.client.shared.api.model.PagePastGame;
import dev.gemfall.client.shared.api.model.PastGame;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.WalletRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Status;
import java.util.Objects;

/** The lists of a player's account: the wallet's history, past games, and the devices that are signed in. */
final class AccountLists {
    static final int PAGE_SIZE = 50;

    private final PartContext context;
    private final Ui ui;

    AccountLists(PartContext context) {
        this.context = context;
        ui = context.ui();
    }

    void showHistory() {
        new PagedListPanel<>(context, "history", this::showEntry)
                .show(WalletRoutes.listLedger(null, PAGE_SIZE).paged(PageLedgerEntry::items), "history.empty");
    }

    void showGames() {
        new PagedListPanel<>(context, "games", this::showGame)
                .show(GamesRoutes.listMyGames(null, PAGE_SIZE).paged(PagePastGame::items), "games.empty");
    }

    void showDevices() {
        new PagedListPanel<>(context, "devices", this::showDevice)
                .show(AccountRoutes.listDevices().paged(PageDevice::items), "history.empty");
    }

    private void showEntry(LedgerEntry item, Element entry) {
        ContentsView.showAsset(ui, entry.find(".picture"), item.asset());
        entry.find(".name").setText(ui.theme().messages().reason(item.reason()));
        LedgerLevel level = item.level();
        if (level != null) {
            int number = Objects.requireNonNullElse(level.number(), 0);
            entry.find(".detail").add("span").setText(Widgets.titleOf(ui, number, level.name()));
        }
        entry.find(".detail").add("span").setText(localTime(item.createdAt()));
        Element figure = entry.find(".figure");
        figure.add("span")
                .setText((item.amount() > 0 ? "+" : "") + ContentsView.amountOf(ui, item.asset(), item.amount()));
        figure.add("small")
                .setText(ui.text("history.balance", ContentsView.amountOf(ui, item.asset(), item.balance())));
        entry.setClass("gain", item.amount() > 0);
    }

    private void showGame(PastGame game, Element entry) {
        String title = title(game);
        boolean left = game.status().equals(Status.PLAYING.word()) && !game.open();
        ui.theme().showSprite(entry.find(".picture"), "mode-" + game.mode());
        entry.find(".name").setText(title);
        entry.find(".detail").add("span").setText(ui.text("games." + (left ? "left" : game.status())));
        entry.find(".detail").add("span").setText(localTime(game.startedAt()));
        if (game.inputs() > 0) {
            PagedListPanel.offerReplay(context, entry, game.id(), title);
        }
    }

    private String title(PastGame game) {
        String kind = "kind." + game.kind();
        String name = game.levelName();
        Integer number = game.levelNumber();
        if (name == null || number == null) {
            return ui.textOr(kind, "mode." + game.mode());
        }
        return ui.hasText(kind) ? ui.text("kind.title", ui.text(kind), name) : Widgets.titleOf(ui, number, name);
    }

    private void showDevice(Device device, Element entry) {
        String since = ui.text("devices.since", localTime(device.createdAt()));
        ui.theme().showSprite(entry.find(".picture"), "key");
        entry.find(".name").setText(device.name());
        entry.find(".detail").setText(device.current() ? ui.text("devices.this") : since);
        Element revoke = entry.find(".button");
        revoke.setHidden(device.current());
        revoke.setText(ui.text("account.signOut"));
        ui.onClick(revoke, () -> signOut(device.id(), entry::remove));
    }

    private void signOut(int device, Runnable done) {
        PlayerApi api = context.api();
        api.write(
                AccountRoutes.revokeDevice(String.valueOf(device)),
                api.orCheck(
                        AccountRoutes.listDevices(),
                        list -> lacks(list, device) ? list.json() : null,
                        context.orNotice("no_such_device", done)));
    }

    private static boolean lacks(PageDevice list, int device) {
        return list.next() == null && !Lists.any(list.items(), listed -> listed.id() == device);
    }

    private String localTime(String instant) {
        return ui.theme().page().localTime(instant);
    }
}
