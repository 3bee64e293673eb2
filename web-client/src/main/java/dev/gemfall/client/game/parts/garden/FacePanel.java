package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.NewFace;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.ArrayList;
import java.util.List;

/** The faces of which a player chooses one, for others to see. */
final class FacePanel {
    private static final int FACES = 12;

    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final List<Element> buttons = new ArrayList<>();

    /** Only one choice is on its way at a time, so that the last one pressed is the one that stays. */
    private boolean sending;

    private int wanted;

    FacePanel(PartContext context) {
        this.context = context;
        ui = context.ui();
        panel = context.fillPanel("face-panel");
    }

    void start() {
        for (int face = 1; face <= FACES; face++) {
            addButton(face);
        }
        Profile me = context.player();
        mark(me == null ? 0 : me.face());
    }

    private void addButton(int face) {
        Element button = panel.find(".face-choices").add("button", "face-choice");
        ui.theme().addSprite(button, "face-" + face, "");
        button.setAttribute("aria-label", ui.text("faces." + face));
        buttons.add(button);
        ui.onClick(button, () -> {
            wanted = face;
            if (!sending) {
                send(face);
            }
        });
    }

    private void send(int face) {
        sending = true;
        PlayerApi api = context.api();
        api.write(
                AccountRoutes.setFace(new NewFace().face(face)).map(answer -> face),
                api.orCheck(
                        AccountRoutes.showMe(), me -> me.face() == face ? face : null, reply -> answered(face, reply)));
    }

    private void answered(int face, ApiResponse<Integer> reply) {
        sending = false;
        panel.find(".status").setText(reply.isOk() ? ui.text("faces.chosen") : context.describe(reply));
        if (reply.isOk()) {
            mark(face);
            context.loadPlayer(me -> {});
        }
        if (wanted != face) {
            send(wanted);
        }
    }

    private void mark(int face) {
        for (int index = 0; index < buttons.size(); index++) {
            buttons.get(index).setFlag("aria-pressed", index + 1 == face);
        }
    }
}
