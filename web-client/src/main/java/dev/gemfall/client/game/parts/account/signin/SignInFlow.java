package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.ProviderProof;
import dev.gemfall.client.shared.api.model.SignedIn;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Passkeys;
import org.jspecify.annotations.Nullable;

/** Takes a sign-in from its last request to where it leads, by way of the choice between two accounts if there are two. */
final class SignInFlow implements SignInSender.Listener {
    private final PartContext context;
    private final Passkeys passkeys;
    private final SignInIntent intent;
    private final View view;
    private final Runnable proved;

    /** The id of the passkey that was sent last. */
    private String passkey = "";

    /** Whether an account that has just been made would come as a surprise. */
    private boolean expectsAnAccount;

    /** Goes to the provider for a new login; null if that cannot help. */
    private @Nullable Runnable logInAgain;

    SignInFlow(PartContext context, Passkeys passkeys, SignInIntent intent, View view, Runnable proved) {
        this.context = context;
        this.passkeys = passkeys;
        this.intent = intent;
        this.view = view;
        this.proved = proved;
    }

    /** Where the player sees how it goes. */
    interface View {
        void showWaiting(String words);

        /** Nothing has changed, and the player may try again. {@code why} is empty if they have turned back themselves. */
        void showStopped(String why);
    }

    void send(ApiRequest<SignedIn> request) {
        new SignInSender(context.api(), context.ui().timers(), intent, this).send(request);
    }

    /** As {@link #send}. If the server says that this passkey has been removed, the device forgets it. */
    void sendPasskey(String id, ApiRequest<SignedIn> request) {
        passkey = id;
        send(request);
    }

    /** As {@link #send}, for the result of a visit. A registered player has been asked for a new login already. */
    void sendResult(ProviderVisit visit, String result, Runnable logInAgain) {
        expectsAnAccount = visit.expectsAnAccount();
        this.logInAgain = intent.guest() ? logInAgain : null;
        send(AuthRoutes.signInByProvider(
                visit.provider(), new ProviderProof().attempt(visit.attempt()).result(result)));
    }

    SignInIntent intent() {
        return intent;
    }

    void stop(String key) {
        view.showStopped(context.ui().text(key));
    }

    @Override
    public boolean stillInDoubt() {
        view.showWaiting(context.ui().text("signIn.checking"));
        return context.holder().isOnPage();
    }

    @Override
    public void succeeded(Account player, boolean newAccount) {
        new DevicePasskeys(context, passkeys).updateNames();
        if (newAccount && expectsAnAccount) {
            showNewAccount(player);
        } else {
            goOnAs(player);
        }
    }

    private void showNewAccount(Account player) {
        Ui ui = context.ui();
        Element step = CardStep.open(context, "new-account").element();
        step.find(".made").setText(ui.text("newAccount.note", player.name()));
        ui.onClick(step.find(".confirm"), () -> goOnAs(player));
        ui.onClick(step.find(".sign-out"), () -> SignIns.signOut(context));
        step.find("h2").focus();
    }

    private void goOnAs(Account player) {
        if (intent.hasRegistered(player)) {
            welcome(player);
        } else if (intent.hasSwitchedTo(player) || intent.purpose() == SignInIntent.Purpose.SIGN_IN) {
            context.host().showNotice(context.ui().text("signIn.as", player.name()));
            context.host().signedIn("");
        } else if (intent.purpose() == SignInIntent.Purpose.PROOF) {
            proved.run();
        } else {
            context.host().showNotice(context.ui().text("ways.added"));
            context.host().returnTo(SignIns.WAYS.path());
        }
    }

    @Override
    public void failed(ApiResponse<?> failure) {
        if (failure.code().equals("unknown_passkey")) {
            passkeys.forget(passkey);
        }
        if (failure.code().equals(PlayerApi.BANNED)) {
            // The API's listener shows the ban.
            view.showStopped("");
        } else if (!failure.code().equals("other_account")) {
            view.showStopped(context.describe(failure));
        } else if (intent.purpose() == SignInIntent.Purpose.PROOF) {
            stop("proof.otherAccount");
        } else {
            new AccountChoiceStep(context, failure.problem().choice(), logInAgain)
                    .show(chosen -> send(AccountRoutes.chooseAccount(chosen)), () -> view.showStopped(""));
        }
    }

    /** The next panel goes by the player whom the client has, who is still the guest. */
    private void welcome(Account player) {
        Profile guest = context.player();
        if (guest != null) {
            Profile me = guest.guest(false).name(player.name());
            context.host().showPlayer(context.json().write(me.json().members()));
        }
        context.host().returnTo(SignIns.WELCOME.path());
    }
}
