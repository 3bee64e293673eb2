package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.PendingRecoveryCode;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.Credentials;
import dev.gemfall.client.shared.api.model.NewName;
import dev.gemfall.client.shared.api.model.NewRecoveryCode;
import dev.gemfall.client.shared.api.model.PasswordChange;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.Recovery;
import dev.gemfall.client.shared.api.model.Registration;
import dev.gemfall.client.shared.api.model.SignedIn;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The forms under {@code /account/…}. */
record AccountForms(PartContext context, PendingRecoveryCode recoveryCode) {
    /** Tells whether this player has such a form. {@code me} is null for a visitor who is not signed in. */
    boolean show(String name, @Nullable Profile me) {
        boolean guest = me != null && me.guest();
        boolean registered = me != null && !me.guest();
        return switch (name) {
            case "register" -> showIf(guest, this::registerForm);
            case "sign-in" -> showIf(!registered, () -> signInForm(me));
            case "recover" -> showIf(!registered, () -> recoverForm(me));
            case "name" -> showIf(registered, this::renameForm);
            case "password" -> showIf(registered, this::changePasswordForm);
            case "code" -> showIf(registered, () -> newCodeForm(Objects.requireNonNull(me)));
            case "delete" -> showIf(me != null, () -> deleteForm(registered));
            default -> false;
        };
    }

    private static boolean showIf(boolean allowed, Runnable form) {
        if (allowed) {
            form.run();
        }
        return allowed;
    }

    private void registerForm() {
        FormPanel form = form("register").field("username", "username").field("password", "new-password");
        sendingForCode(form.ifRefused(this::codeIfRegistered), typed -> typed.of("username"), typed -> {
            Registration account =
                    new Registration().username(typed.of("username")).password(typed.of("password"));
            return AuthRoutes.register(account).map(AccountForms::codeOf);
        });
    }

    private void signInForm(@Nullable Profile me) {
        replacingGuest(form("signIn"), me)
                .field("username", "username")
                .field("password", "current-password")
                .link("signIn.forgot", () -> context.host().go(Route.RECOVER.path()))
                .sending(
                        typed -> signIn(typed.of("username"), typed.of("password")), name -> done("signIn.done", name));
    }

    private void recoverForm(@Nullable Profile me) {
        FormPanel form = replacingGuest(form("recover"), me)
                .field("username", "username")
                .field("recoveryCode", "one-time-code")
                .field("newPassword", "new-password");
        sendingForCode(form.ifRefused(this::codeIfRecovered), typed -> typed.of("username"), typed -> {
            Recovery recovery = new Recovery()
                    .username(typed.of("username"))
                    .recoveryCode(typed.of("recoveryCode"))
                    .newPassword(typed.of("newPassword"));
            return AuthRoutes.recover(recovery).map(AccountForms::codeOf);
        });
    }

    private void renameForm() {
        form("rename")
                .field("name", "nickname")
                .sending(typed -> rename(typed.of("name")), name -> done("rename.done", name));
    }

    private void changePasswordForm() {
        form("newPassword")
                .field("password", "current-password")
                .field("newPassword", "new-password")
                .ifRefused(this::doneIfChanged)
                .sending(
                        typed -> changePassword(typed.of("password"), typed.of("newPassword")),
                        nothing -> done("newPassword.done", ""));
    }

    private void newCodeForm(Profile me) {
        sendingForCode(
                form("newCode").field("password", "current-password"),
                typed -> me.name(),
                typed -> newCode(typed.of("password")));
    }

    private void deleteForm(boolean registered) {
        FormPanel form = form("delete").warning(text("delete.note"), text("delete.submit"));
        if (registered) {
            form.field("password", "current-password");
        }
        form.ifRefused(AccountForms::doneIfDeleted)
                .sending(
                        typed -> AccountRoutes.deleteAccount(
                                        new Confirmation().password(registered ? typed.of("password") : null))
                                .map(nothing -> ""),
                        nothing -> {
                            context.host().showNotice(text("delete.done"));
                            context.host().signedOut();
                        });
    }

    private FormPanel form(String name) {
        return new FormPanel(context, name);
    }

    private FormPanel replacingGuest(FormPanel form, @Nullable Profile me) {
        return me != null && me.guest() && me.stars() > 0
                ? form.warning(text("signIn.warning", me.stars(), me.coins()), text("signIn.anyway"))
                        .link("signIn.keep", () -> context.host().go("/account/register"))
                : form;
    }

    /** For a request that answers with a new recovery code, which is owed for as long as it may have worked. */
    private void sendingForCode(
            FormPanel form,
            Function<FormPanel.Values, String> player,
            Function<FormPanel.Values, ApiRequest<String>> request) {
        String owedBefore = recoveryCode.owedTo();
        form.onMayHaveWorked(sent -> recoveryCode.setOwedTo(
                        sent == null ? owedBefore : player.apply(sent).trim()))
                .sending(request, context.host()::signedIn);
    }

    private void done(String notice, String name) {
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
        context.api().write(newCode(typed.of("password")), or(refusal, code -> {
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
                context.api().write(newCode(typed.of("newPassword")), then);
            } else {
                or(refusal, then).accept(signedIn);
            }
        });
    }

    private void doneIfChanged(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        if (refusal.repeated() && refusal.code().equals("wrong_password")) {
            context.api().write(changePassword(typed.of("newPassword"), typed.of("newPassword")), or(refusal, then));
        } else {
            then.accept(refusal);
        }
    }

    private static void doneIfDeleted(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        then.accept(refusal.repeated() && refusal.code().equals("not_signed_in") ? ApiResponse.ok("") : refusal);
    }

    /** If the second request is refused too, the first refusal stands. */
    private static Consumer<ApiResponse<String>> or(ApiResponse<String> refusal, Consumer<ApiResponse<String>> then) {
        return second -> then.accept(second.isOk() || second.isTemporary() ? second : refusal);
    }

    private static ApiRequest<String> signIn(String username, String password) {
        return AuthRoutes.signIn(new Credentials().username(username).password(password))
                .map(answer -> answer.player().name());
    }

    private static ApiRequest<String> rename(String name) {
        return AccountRoutes.rename(new NewName().name(name)).map(Account::name);
    }

    private static ApiRequest<String> changePassword(String old, String wanted) {
        return AccountRoutes.changePassword(new PasswordChange().password(old).newPassword(wanted))
                .map(nothing -> "");
    }

    private static ApiRequest<String> newCode(String password) {
        return AccountRoutes.replaceRecoveryCode(new Confirmation().password(password))
                .map(NewRecoveryCode::recoveryCode);
    }

    private static String codeOf(SignedIn answer) {
        return Objects.requireNonNullElse(answer.recoveryCode(), "");
    }
}
