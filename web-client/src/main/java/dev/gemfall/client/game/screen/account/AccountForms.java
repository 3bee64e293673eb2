package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The forms under {@code /account/…}. */
public final class AccountForms {
    static final Route REGISTER = Route.account("register");
    public static final Route SIGN_IN = Route.account("sign-in");
    private static final Route RECOVER = Route.account("recover");

    private final App app;
    private final JsonValue me;
    /** {@code me} does not exist for a visitor who is not signed in. */
    public AccountForms(App app, JsonValue me) {
        this.app = app;
        this.me = me;
    }

    /** Shows a new recovery code, or says that one was missed. */
    public static void showCodeIfAny(App app, PanelHost panels, JsonValue me) {
        Runnable settle = () -> {
            app.code.settle();
            app.navigator.follow();
        };
        if (app.code.isWaiting()) {
            Element panel = app.theme.build("code");
            panel.find("code").setText(app.code.text());
            app.onClick(panel.find(".done"), settle);
            // Only its button leaves it, because the code is never shown again.
            panels.show(panel, () -> {});
        } else if (app.code.isOwed() && !me.flag("guest")) {
            Element panel = app.theme.build("missed-code");
            app.onClick(panel.find(".new-code"), () -> {
                app.code.settle();
                app.navigator.replace(Route.account("code"));
            });
            panels.show(panel, settle);
        }
    }

    /** Null if this player has no such form. */
    @Nullable
    public Element build(Route route) {
        boolean registered = me.exists() && !me.flag("guest");
        return switch (route.id()) {
            case "register" -> me.flag("guest") ? register() : null;
            case "sign-in" -> registered ? null : signIn();
            case "recover" -> registered ? null : recover();
            case "name" -> registered ? rename() : null;
            case "password" -> registered ? changePassword() : null;
            case "code" -> registered ? replaceCode() : null;
            case "delete" -> me.exists() ? delete(registered) : null;
            default -> null;
        };
    }

    private Element register() {
        return new FormPanel(app, "register")
                .field("username", "username")
                .field("password", "new-password")
                .ifRefused(this::codeIfRegistered)
                .sendingForCode("auth/register");
    }

    private Element signIn() {
        return replacingGuest(new FormPanel(app, "signIn"))
                .field("username", "username")
                .field("password", "current-password")
                .link("signIn.forgot", RECOVER)
                .sending(
                        "POST",
                        "auth/login",
                        answer -> done("signIn.done", answer.child("player").text("name")));
    }

    private Element recover() {
        return replacingGuest(new FormPanel(app, "recover"))
                .field("username", "username")
                .field("recoveryCode", "one-time-code")
                .field("newPassword", "new-password")
                .ifRefused(this::codeIfRecovered)
                .sendingForCode("auth/recover");
    }

    private Element rename() {
        return new FormPanel(app, "rename")
                .field("name", "nickname")
                .sending("PUT", "me/name", player -> done("rename.done", player.text("name")));
    }

    private Element changePassword() {
        return new FormPanel(app, "newPassword")
                .field("password", "current-password")
                .field("newPassword", "new-password")
                .ifRefused(this::doneIfChanged)
                .sending("PUT", "me/password", nothing -> done("newPassword.done", ""));
    }

    private Element replaceCode() {
        return new FormPanel(app, "newCode")
                .field("password", "current-password")
                .sendingForCode("me/recovery-code");
    }

    private Element delete(boolean registered) {
        FormPanel form = new FormPanel(app, "delete").warning(app.text("delete.note"), app.text("delete.submit"));
        return (registered ? form.field("password", "current-password") : form)
                .ifRefused((refusal, fields, then) -> then.accept(
                        refusal.repeated() && refusal.code().equals("not_signed_in")
                                ? new Reply(204, new JsonValue(null))
                                : refusal))
                .sending("POST", "me/deletion", nothing -> {
                    app.startSignedOut();
                    app.notices.showBriefly(app.text("delete.done"));
                });
    }

    private FormPanel replacingGuest(FormPanel form) {
        return me.flag("guest") && me.whole("stars") > 0
                ? form.warning(
                                app.text("signIn.warning", me.whole("stars"), me.whole("coins")),
                                app.text("signIn.anyway"))
                        .link("signIn.keep", REGISTER)
                : form;
    }

    /** The first answer's code is gone for good, so the player gets another. */
    private void codeIfRegistered(Reply refusal, JsonValue fields, Consumer<Reply> then) {
        if (refusal.repeated() && refusal.code().equals("already_registered")) {
            // That try may have had another name.
            askForCode(fields.text("password"), or(refusal, code -> {
                if (code.isOk()) {
                    app.server.send(
                            "PUT",
                            "me/name",
                            TreeBuilder.of("name", fields.text("username")).build(),
                            renamed -> then.accept(renamed.isOk() ? code : renamed));
                } else {
                    then.accept(code);
                }
            }));
        } else {
            then.accept(refusal);
        }
    }

    /** The try that used the code up may have been before a reload. If there was one, the new password works. */
    private void codeIfRecovered(Reply refusal, JsonValue fields, Consumer<Reply> then) {
        if (!refusal.code().equals("wrong_credentials")) {
            then.accept(refusal);
            return;
        }
        String password = fields.text("newPassword");
        app.server.send(
                "POST",
                "auth/login",
                TreeBuilder.of("username", fields.text("username"))
                        .and("password", password)
                        .build(),
                signIn -> {
                    if (signIn.isOk()) {
                        askForCode(password, then);
                    } else {
                        or(refusal, then).accept(signIn);
                    }
                });
    }

    private void doneIfChanged(Reply refusal, JsonValue fields, Consumer<Reply> then) {
        if (refusal.repeated() && refusal.code().equals("wrong_password")) {
            String password = fields.text("newPassword");
            app.server.send(
                    "PUT",
                    "me/password",
                    TreeBuilder.of("password", password)
                            .and("newPassword", password)
                            .build(),
                    or(refusal, then));
        } else {
            then.accept(refusal);
        }
    }

    private void askForCode(String password, Consumer<Reply> then) {
        app.server.send(
                "POST", "me/recovery-code", TreeBuilder.of("password", password).build(), then);
    }

    /** If the second look is refused too, the first refusal stands. */
    private static Consumer<Reply> or(Reply refusal, Consumer<Reply> then) {
        return second -> then.accept(second.isOk() || second.isTemporary() ? second : refusal);
    }

    private void done(String notice, String name) {
        app.startSignedIn();
        app.notices.showBriefly(app.text(notice, name));
    }
}
