package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Map;

/** What an admin can do to an account. Each asks first, and says what will follow. */
record PlayerActions(PageContext visit, String route, JsonValue player, Runnable changed) {
    void grant() {
        Element form = visit.build("grant-form");
        ModalDialog dialog = visit.dialog("Give coins to " + name()).content(form);
        String key = AdminApi.newKey();
        dialog.submit("Give coins", "primary", () -> {
                    int coins =
                            (int) Double.parseDouble(form.find("[name=coins]").value());
                    AdminRequest call = visit.api()
                            .post(route + "/grants")
                            .header("Idempotency-Key", key)
                            .body(Map.of("coins", coins, "reason", reasonIn(form)));
                    send(dialog, call, "Gave " + NumberFormat.count(coins, "coin") + " to " + name() + ".");
                })
                .open();
    }

    void ban() {
        Element form = visit.build("ban-form");
        ModalDialog dialog = visit.dialog("Ban " + name() + "?").content(form);
        dialog.submit(
                        "Ban",
                        "danger",
                        () -> send(
                                dialog,
                                visit.api().put(route + "/ban").body(Map.of("reason", reasonIn(form))),
                                name() + " is banned."))
                .open();
    }

    void liftBan() {
        ModalDialog dialog = visit.dialog("Lift the ban on " + name() + "?")
                .text("They can play again at once, with all that they had.");
        dialog.submit(
                        "Lift the ban",
                        "primary",
                        () -> send(dialog, visit.api().delete(route + "/ban"), name() + " can play again."))
                .open();
    }

    void changeRole() {
        boolean give = !player.flag("admin");
        AdminRequest call = visit.api().put(route + "/role").body(Map.of("admin", give));
        ModalDialog dialog = give
                ? visit.dialog("Make " + name() + " an admin?")
                        .text("They can then do all that you can here, and take your role too.")
                : visit.dialog("Take the admin role from " + name() + "?")
                        .text("They lose this site at once, and stay a player.");
        dialog.submit(
                        give ? "Make an admin" : "Take the role",
                        "danger",
                        () -> send(dialog, call, name() + (give ? " is an admin now." : " is no longer an admin.")))
                .open();
    }

    void resetPassword() {
        ModalDialog dialog = visit.dialog("Reset the password of " + name() + "?")
                .text(
                        "They are signed out everywhere, and their old password and recovery code stop working. You get a new password to pass on.");
        dialog.submit(
                        "Reset the password",
                        "danger",
                        () -> dialog.sending(visit.api().post(route + "/password-reset"))
                                .send(reset -> {
                                    dialog.close();
                                    showPassword(reset.body().text("password"));
                                }))
                .open();
    }

    private void showPassword(String password) {
        Element note = visit.build("new-password");
        Element field = note.find("input");
        field.setValue(password);
        note.find("button").on("click", () -> {
            field.focus();
            visit.sharing().copyFocused(copied -> {
                note.find("[role=status]")
                        .setText(copied ? "Copied." : "This browser will not copy it for you. It is selected above.");
                (copied ? note.find("button") : field).focus();
            });
        });
        visit.dialog("The new password of " + name())
                .content(note)
                .cancel("Done", () -> {})
                .open();
    }

    private void send(ModalDialog dialog, AdminRequest call, String news) {
        dialog.sending(call).send(answer -> {
            dialog.close();
            visit.notices().say(news);
            changed.run();
        });
    }

    private static String reasonIn(Element form) {
        return form.find("[name=reason]").value().trim();
    }

    private String name() {
        return player.text("name");
    }
}
