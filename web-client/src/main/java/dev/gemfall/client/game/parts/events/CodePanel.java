package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.RedeemedCode;
import dev.gemfall.client.shared.platform.Element;

/** The form for a code, which pays at once. */
final class CodePanel {
    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final Element input;
    private final CodeSender sender;
    private boolean sending;

    CodePanel(PartContext context) {
        this.context = context;
        ui = context.ui();
        panel = context.fillPanel("code-panel");
        input = panel.find("input");
        sender = new CodeSender(context.api());
    }

    void start() {
        panel.setClass("tall", false);
        panel.find("form").onSubmit(this::submit);
        input.focus();
    }

    private void submit() {
        String code = input.value().trim();
        if (code.isEmpty()) {
            refuse(ui.text("redeem.empty"), true);
        } else if (!sending) {
            setSending(true);
            sender.send(code, this::answered);
        }
    }

    private void answered(ApiResponse<RedeemedCode> reply) {
        setSending(false);
        if (reply.isOk()) {
            showGift(reply.body());
        } else if (reply.isInDoubt()) {
            refuse(ui.text("redeem.unconfirmed"), false);
        } else if (reply.status() == 429) {
            refuse(ui.text("redeem.tooMany"), false);
        } else if (reply.isTemporary()) {
            refuse(context.describe(reply), false);
        } else {
            refuse(reply.status() == 400 ? ui.text("trouble.no_such_code") : context.describe(reply), true);
        }
    }

    private void showGift(RedeemedCode gift) {
        say(ui.text("redeem.done"), true);
        ContentsView.add(ui, panel.find(".outcome").add("span", "contents"), new NumbersByAsset(gift.contents()));
        input.setValue("");
        input.setFlag("aria-invalid", false);
        ui.theme().sounds().play("purchase");
        context.loadPlayer(me -> {});
    }

    private void refuse(String words, boolean codeIsWrong) {
        say(words, false);
        input.setFlag("aria-invalid", codeIsWrong);
        input.focus();
    }

    private void say(String words, boolean good) {
        Element outcome = panel.find(".outcome");
        outcome.setText(words);
        outcome.setClass("good", good);
        outcome.replayClass("bump");
        ui.theme().showSprite(panel.find(".figure"), good ? "gift-open" : "ticket");
    }

    private void setSending(boolean now) {
        sending = now;
        panel.find("form").setFlag("aria-busy", now);
    }
}
