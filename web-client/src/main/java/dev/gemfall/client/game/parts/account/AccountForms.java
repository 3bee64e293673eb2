package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.account.signin.SignIns;
import dev.gemfall.client.game.shell.PendingRecoveryCode;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.Credentials;
import dev.gemfall.client.shared.api.model.NewName;
import dev.gemfall.client.shared.api.model.NewRecoveryCode;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.Recovery;
import dev.gemfall.client.shared.api.model.Registration;
import dev.gemfall.client.shared.api.model.SignedIn;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The forms under {@code /account/…}. */
record AccountForms(PartContext context, SignIns signIns, PendingRecoveryCode recoveryCode) {
    /** Tells whether this player has such a form. {@code me} is null for a visitor who is not signed in. */
    boolean show(String name, @Nullable Profile me) {
        boolean guest = me != null && me.guest();
        boolean registered = me != null && !me.guest();
        if (me != null && registered && ConfirmedForms.has(name)) {
            SignInWays.load(context, ways -> new ConfirmedForms(context, signIns, recoveryCode, me, ways).show(name));
            return true;
        }
        return switch (name) {
            case "register" -> showIf(guest, this::offerRegistering);
            case "register-password" -> showIf(guest, this::registerForm);
            case "sign-in" -> showIf(!registered, () -> signInForm(me));
            case "recover" -> showIf(!registered, () -> recoverForm(me));
            case "welcome" -> showIf(registered, () -> welcomeForm(Objects.requireNonNull(me)));
            case "name" -> showIf(registered, () -> renaming(form("rename")));
            case "delete" -> showIf(guest, () -> sendingDeletion(context, form("delete"), () -> {}));
            default -> false;
        };
    }

    private static boolean showIf(boolean allowed, Runnable form) {
        if (allowed) {
            form.run();
        }
        return allowed;
    }

    private void offerRegistering() {
        registerForm();
        signIns.offerRegistering(context);
    }

    private void registerForm() {
        form("register")
                .field("username", "username")
                .field("password", "new-password")
                .owingCode(recoveryCode, typed -> typed.of("username"))
                .sending(AccountForms::register, this::codeIfRegistered, context.host()::signedIn);
    }

    private void signInForm(@Nullable Profile me) {
        replacingGuest(form("signIn"), me)
                .field("username", "username")
                .field("password", "current-password")
                .link("signIn.forgot", () -> context.host().go(Route.RECOVER.path()))
                .sending(
                        typed -> signIn(typed.of("username"), typed.of("password")), name -> done("signIn.done", name));
        signIns.offerSigningIn(context);
    }

    private void recoverForm(@Nullable Profile me) {
        replacingGuest(form("recover"), me)
                .field("username", "username")
                .field("recoveryCode", "one-time-code")
                .field("newPassword", "new-password")
                .owingCode(recoveryCode, typed -> typed.of("username"))
                .sending(AccountForms::recover, this::codeIfRecovered, context.host()::signedIn);
    }

    private void welcomeForm(Profile me) {
        renaming(form("welcome")
                .note(text("welcome.note", me.name()))
                .link("welcome.later", () -> context.host().signedIn(""))
                .withoutKeyboard());
    }

    private void renaming(FormPanel form) {
        form.field("name", "nickname").sending(typed -> rename(typed.of("name")), name -> done("rename.done", name));
    }

    static void sendingDeletion(PartContext context, FormPanel form, Runnable deleted) {
        form.warning(context.ui().text("delete.note"), context.ui().text("delete.submit"))
                .sending(
                        typed -> AccountRoutes.deleteAccount(typed.confirmation())
                                .map(nothing -> ""),
                        AccountForms::doneIfDeleted,
                        nothing -> {
                            deleted.run();
                            context.host().showNotice(context.ui().text("delete.done"));
                            context.host().signedOut();
                        });
    }

    private FormPanel form(String name) {
        return new FormPanel(context, name);
    }

    private FormPanel replacingGuest(FormPanel form, @Nullable Profile me) {
        boolean mayHavePaid = me != null && (me.hasPaid() || me.orderAwaitedFor() != null);
        return me != null && me.guest() && (me.stars() > 0 || mayHavePaid)
                ? form.warning(
                                mayHavePaid
                                        ? text("signIn.paidWarning")
                                        : text("signIn.warning", me.stars(), me.coins()),
                                text("signIn.anyway"))
                        .link("signIn.keep", () -> context.host().go("/account/register"))
                : form;
    }

    private void done(String notice, String name) {
        signIns.devicePasskeys(context).updateNames();
        context.host().showNotice(text(notice, name));
        context.host().signedIn("");
    }

    private String text(String key, Object... values) {
        return context.ui().text(key, values);
    }

    /** The first answer's code is gone for good, so the player gets another. */
    private void codeIfRegistered(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        if (!refusal.repeated() || !refusal.code().equals("already_registered")) {
            then.accept(refusal);
            return;
        }
        context.api().write(newCode(typed.confirmation()), or(refusal, code -> {
            if (code.isOk()) {
                // That try may have had another name.
                context.api()
                        .write(rename(typed.of("username")), renamed -> then.accept(renamed.isOk() ? code : renamed));
            } else {
                then.accept(code);
            }
        }));
    }

    /** The try that used the code up may have been before a reload. If there was one, the new password works. */
    private void codeIfRecovered(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        if (!refusal.code().equals("wrong_credentials")) {
            then.accept(refusal);
            return;
        }
        context.api().write(signIn(typed.of("username"), typed.of("newPassword")), signedIn -> {
            if (signedIn.isOk()) {
                context.api().write(newCode(new Confirmation().password(typed.of("newPassword"))), then);
            } else {
                or(refusal, then).accept(signedIn);
            }
        });
    }

    private static void doneIfDeleted(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        then.accept(refusal.repeated() && refusal.code().equals("not_signed_in") ? ApiResponse.ok("") : refusal);
    }

    /** If the second request is refused too, the first refusal stands. */
    static Consumer<ApiResponse<String>> or(ApiResponse<String> refusal, Consumer<ApiResponse<String>> then) {
        return second -> then.accept(second.isOk() || second.isTemporary() ? second : refusal);
    }

    private static ApiRequest<String> register(FormPanel.Values typed) {
        Registration account = new Registration().username(typed.of("username")).password(typed.of("password"));
        return AuthRoutes.register(account).map(AccountForms::codeOf);
    }

    private static ApiRequest<String> recover(FormPanel.Values typed) {
        Recovery recovery = new Recovery()
                .username(typed.of("username"))
                .recoveryCode(typed.of("recoveryCode"))
                .newPassword(typed.of("newPassword"));
        return AuthRoutes.recover(recovery).map(AccountForms::codeOf);
    }

    private static ApiRequest<String> signIn(String username, String password) {
        return AuthRoutes.signIn(new Credentials().username(username).password(password))
                .map(answer -> answer.player().name());
    }

    private static ApiRequest<String> rename(String name) {
        return AccountRoutes.rename(new NewName().name(name)).map(Account::name);
    }

    static ApiRequest<String> newCode(Confirmation confirmation) {
        return AccountRoutes.replaceRecoveryCode(confirmation).map(NewRecoveryCode::recoveryCode);
    }

    private static String codeOf(SignedIn answer) {
        return Objects.requireNonNullElse(answer.recoveryCode(), "");
    }
}
