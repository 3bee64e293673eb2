package dev.gemfall.client.screen.account;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.client.screen.widget.Panels;
import org.jspecify.annotations.Nullable;

/** The forms under {@code /account/…}. */
public final class AccountForms {
    static final Route REGISTER = Route.account("register");
    public static final Route SIGN_IN = Route.account("sign-in");
    private static final Route RECOVER = Route.account("recover");

    private final App app;
    private final Doc me;
    /** {@code me} does not exist for a visitor who is not signed in. */
    public AccountForms(App app, Doc me) {
        this.app = app;
        this.me = me;
    }

    /** Only its button leaves it, because the code is never shown again. */
    public static void showCodeIfAny(App app, Panels panels) {
        if (!app.codeToShow.isEmpty()) {
            Element panel = app.theme.build("code");
            panel.find("code").setText(app.codeToShow);
            app.onClick(panel.find(".done"), () -> {
                app.codeToShow = "";
                app.navigator.follow();
            });
            panels.show(panel, () -> {});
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
        return new Form(app, "register")
                .field("username", "username")
                .field("password", "new-password")
                .sending("POST", "auth/register", this::showCode);
    }

    private Element signIn() {
        return replacingGuest(new Form(app, "signIn"))
                .field("username", "username")
                .field("password", "current-password")
                .link("signIn.forgot", RECOVER)
                .sending(
                        "POST",
                        "auth/login",
                        answer -> done("signIn.done", answer.child("player").text("name")));
    }

    private Element recover() {
        return replacingGuest(new Form(app, "recover"))
                .field("username", "username")
                .field("recoveryCode", "one-time-code")
                .field("newPassword", "new-password")
                .sending("POST", "auth/recover", this::showCode);
    }

    private Element rename() {
        return new Form(app, "rename")
                .field("name", "nickname")
                .sending("PUT", "me/name", player -> done("rename.done", player.text("name")));
    }

    private Element changePassword() {
        return new Form(app, "newPassword")
                .field("password", "current-password")
                .field("newPassword", "new-password")
                .sending("PUT", "me/password", nothing -> done("newPassword.done", ""));
    }

    private Element replaceCode() {
        return new Form(app, "newCode")
                .field("password", "current-password")
                .sending("POST", "me/recovery-code", this::showCode);
    }

    private Element delete(boolean registered) {
        Form form = new Form(app, "delete").warning(app.text("delete.note"), app.text("delete.submit"));
        return (registered ? form.field("password", "current-password") : form)
                .sending("POST", "me/deletion", nothing -> done("delete.done", ""));
    }

    private Form replacingGuest(Form form) {
        return me.flag("guest")
                ? form.warning(
                                app.text("signIn.warning", me.whole("stars"), me.whole("coins")),
                                app.text("signIn.anyway"))
                        .link("signIn.keep", REGISTER)
                : form;
    }

    private void showCode(Doc answer) {
        app.codeToShow = answer.text("recoveryCode");
        app.startOver();
    }

    private void done(String notice, String name) {
        app.startOver();
        app.notices.showBriefly(app.text(notice, name));
    }
}
