package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.account.signin.SignIns;
import dev.gemfall.client.game.shell.PendingRecoveryCode;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.CreationOptions;
import dev.gemfall.client.shared.api.model.PasswordChange;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.SignInMethod;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The forms for which a registered player shows that they are at the device: by their password, a passkey or a provider. */
record ConfirmedForms(
        PartContext context, SignIns signIns, PendingRecoveryCode recoveryCode, Profile me, SignInWays ways) {
    /** The page that adds a provider is this and its id. */
    static final String ADD = "add-";

    /** The page that removes a way to sign in is this and its id. */
    static final String REMOVE = "remove-";

    static boolean has(String page) {
        return List.of("ways", "password", "code", "delete", "passkey").contains(page)
                || page.startsWith(ADD)
                || page.startsWith(REMOVE);
    }

    /** Shows the ways to sign in if there is no such form, as for one that has been removed. */
    void show(String page) {
        SignInMethod removed = page.startsWith(REMOVE) ? ways.withId(page.substring(REMOVE.length())) : null;
        if (page.equals("password")) {
            passwordForm();
        } else if (page.equals("code")) {
            newCodeForm();
        } else if (page.equals("delete")) {
            AccountForms.sendingDeletion(
                    context, form("delete"), signIns.devicePasskeys(context).prepareToForgetAll());
        } else if (page.equals("passkey") && signIns.hasPasskeys()) {
            addPasskeyForm();
        } else if (page.startsWith(ADD)) {
            addProviderForm(page.substring(ADD.length()));
        } else if (removed != null && ways.hasOtherThan(removed.id())) {
            removeForm(removed);
        } else {
            new SignInWaysPanel(context, signIns).show(ways);
        }
    }

    private void passwordForm() {
        String name = ways.hasPassword() ? "newPassword" : "setPassword";
        form(name)
                .note(text(name + ".note", me.name()))
                .field("newPassword", "new-password")
                .sending(
                        typed -> changePassword(typed.confirmation().password(), typed.of("newPassword")),
                        this::doneIfChanged,
                        nothing -> {
                            context.host().showNotice(text(name + ".done"));
                            context.host().signedIn("");
                        });
    }

    private void newCodeForm() {
        form("newCode")
                .owingCode(recoveryCode, typed -> me.name())
                .sending(typed -> AccountForms.newCode(typed.confirmation()), context.host()::signedIn);
    }

    private void addPasskeyForm() {
        FormPanel form = form("addPasskey");
        form.sending(
                typed -> {
                    Confirmation confirmation = typed.confirmation();
                    return AuthRoutes.beginAddingPasskey(confirmation)
                            .map(options -> new Confirmed(confirmation, options));
                },
                ready -> signIns.offerAnotherPasskey(
                        context,
                        ready.confirmation(),
                        ready.options(),
                        ways.all().size()));
        form.sendIfItHasNoFields();
    }

    private void addProviderForm(String provider) {
        form("addProvider")
                .sending(
                        typed -> SignIns.attemptToAdd(provider, typed.confirmation()),
                        started -> signIns.leaveToAdd(
                                context, provider, started, ways.all().size()));
    }

    private void removeForm(SignInMethod way) {
        String name = SignInWays.nameOf(context.ui(), way);
        Runnable forget = signIns.devicePasskeys(context).prepareToForget(way);
        form("removeWay")
                .warning(text("removeWay.note", name), text("removeWay.submit"))
                .sending(
                        typed -> AccountRoutes.removeSignInMethod(way.id(), typed.confirmation())
                                .map(nothing -> ""),
                        (refusal, typed, then) -> doneIfRemoved(way, refusal, then),
                        nothing -> {
                            forget.run();
                            context.host().showNotice(text("removeWay.done", name));
                            context.host().returnTo(SignIns.WAYS.path());
                        });
    }

    private FormPanel form(String name) {
        FormPanel form =
                new FormPanel(context, name).provingBy(then -> signIns.askForProof(context, ways.usable(), then));
        boolean proved = signIns.takeProofOf(me);
        if (ways.hasPassword() && !proved) {
            form.field(FormPanel.PASSWORD, "current-password");
            if (ways.hasOtherThan(SignInWays.PASSWORD)) {
                form.offerProofForPassword();
            }
        }
        return form;
    }

    private String text(String key, Object... values) {
        return context.ui().text(key, values);
    }

    private void doneIfChanged(
            ApiResponse<String> refusal, FormPanel.Values typed, Consumer<ApiResponse<String>> then) {
        if (refusal.repeated() && refusal.code().equals("wrong_password")) {
            context.api()
                    .write(
                            changePassword(typed.of("newPassword"), typed.of("newPassword")),
                            AccountForms.or(refusal, then));
        } else {
            then.accept(refusal);
        }
    }

    /** The refusal of a second try tells nothing, since the first may have removed the password that confirms both. */
    private void doneIfRemoved(SignInMethod way, ApiResponse<String> refusal, Consumer<ApiResponse<String>> then) {
        context.api().fetch(AccountRoutes.listSignInMethods(), now -> {
            boolean gone = now.isOk() && new SignInWays(now.body().items()).withId(way.id()) == null;
            boolean unknown = now.isTemporary() && refusal.repeated();
            then.accept(
                    gone ? ApiResponse.ok("") : unknown ? now.withRepeated(true).withBody("") : refusal);
        });
    }

    private static ApiRequest<String> changePassword(@Nullable String old, String wanted) {
        return AccountRoutes.changePassword(new PasswordChange().password(old).newPassword(wanted))
                .map(nothing -> "");
    }

    private record Confirmed(Confirmation confirmation, CreationOptions options) {}
}
