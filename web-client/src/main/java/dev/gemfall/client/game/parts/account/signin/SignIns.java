package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.CreationOptions;
import dev.gemfall.client.shared.api.model.OfferedProvider;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.ProviderAttempt;
import dev.gemfall.client.shared.api.model.SignInMethod;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Passkeys;
import dev.gemfall.client.shared.platform.Tab;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Puts passkeys and providers into the account's views. It lasts as long as the page. */
public final class SignIns {
    /** The list of a player's ways to sign in. */
    public static final Route WAYS = Route.account("ways");

    /** Offers a name to a player who has registered without one. */
    static final Route WELCOME = Route.account("welcome");

    private final Passkeys passkeys;
    private final Tab tab;

    /** The player who has just come back from showing their provider, or empty. */
    private String proved = "";

    public SignIns(Passkeys passkeys, Tab tab) {
        this.passkeys = passkeys;
        this.tab = tab;
    }

    public boolean hasPasskeys() {
        return passkeys.areAvailable();
    }

    public DevicePasskeys devicePasskeys(PartContext context) {
        return new DevicePasskeys(context, passkeys);
    }

    public void listProviders(PartContext context, Consumer<OfferedProvider> each) {
        new Providers(context, tab).list(each);
    }

    /** Adds the buttons with which a guest registers to an element. Needs {@link #hasPasskeys}. */
    public void addRegistering(PartContext context, Element holder, Runnable ruledOut) {
        SignInButtons buttons = buttonsToSignIn(context, holder);
        buttons.addPasskey("register.passkey", PasskeyCeremony.toMake(context, passkeys, new Confirmation()), ruledOut);
    }

    /** Covers the panel's password form with the buttons that need none. Without passkeys, any providers go under it. */
    public void offerRegistering(PartContext context) {
        offerOverForm(context, "register.passkey", PasskeyCeremony.toMake(context, passkeys, new Confirmation()));
    }

    /** As {@link #offerRegistering}. */
    public void offerSigningIn(PartContext context) {
        offerOverForm(context, "signIn.passkey", PasskeyCeremony.toShow(context, passkeys));
    }

    /** Covers the view with a request to show one of these ways to sign in, and runs {@code then} once the player has. */
    public void askForProof(PartContext context, List<SignInMethod> ways, Runnable then) {
        CardStep step = openStep(context, "proof.note", "action.back");
        var intent = SignInIntent.toProve(Objects.requireNonNull(context.player()));
        var buttons = new SignInButtons(context, passkeys, step.element().find(".slot"), intent, () -> {
            step.close();
            then.run();
        });
        if (Lists.any(ways, way -> way.kind().equals("provider"))) {
            buttons.addProviders(new Providers(context, tab), true);
        }
        if (Lists.any(ways, way -> way.kind().equals("passkey"))) {
            addShowingPasskey(context, buttons);
        }
        if (ways.isEmpty()) {
            buttons.showStopped(context.ui().text("proof.noWay"));
        }
        step.element().find(".lead").focus();
    }

    /** For a banned player, whose proof is a sign-in that is refused with a new token. Gives what uncovers the view. */
    public Runnable askToSignInAgain(PartContext context) {
        CardStep step = openStep(context, "proof.note", "action.back");
        var intent = SignInIntent.toSignIn(context.player());
        var buttons = new SignInButtons(context, passkeys, step.element().find(".slot"), intent, () -> {});
        buttons.addProviders(new Providers(context, tab), true);
        addShowingPasskey(context, buttons);
        step.element().find(".lead").focus();
        return step::close;
    }

    /** Tells, once, whether the player has just come back from showing their provider. */
    public boolean takeProofOf(Profile me) {
        boolean given = proved.equals(me.id());
        proved = "";
        return given;
    }

    /** Covers the view with the button that makes another passkey. The confirmation has just got these options. */
    public void offerAnotherPasskey(PartContext context, Confirmation confirmation, CreationOptions options, int ways) {
        CardStep step = openStep(context, "addPasskey.ready", "action.back");
        PasskeyCeremony ceremony = PasskeyCeremony.toMake(context, passkeys, confirmation);
        ceremony.options().keep(options.json());
        new SignInButtons(context, passkeys, step.element().find(".slot"), intentToAdd(context, ways), () -> {})
                .addPasskey("addPasskey.make", ceremony, step::close);
        step.element().find(".passkey").focus();
    }

    public static ApiRequest<ProviderAttempt> attemptToAdd(String provider, Confirmation confirmation) {
        return Providers.attemptToAdd(provider, confirmation);
    }

    /** Goes to the provider's site, after {@link #attemptToAdd}. */
    public void leaveToAdd(PartContext context, String provider, ProviderAttempt started, int ways) {
        new Providers(context, tab).leaveFor(provider, started, intentToAdd(context, ways));
    }

    public static void signOut(PartContext context) {
        PlayerApi api = context.api();
        api.write(
                AuthRoutes.signOut(),
                api.orCheck(
                        AuthRoutes.showSession(),
                        session -> session.player() == null ? session.json() : null,
                        context.orNotice("not_signed_in", context.host()::signedOut)));
    }

    public void showReturnFromProvider(PartContext context) {
        new ProviderReturnScreen(context, passkeys, tab).show(player -> proved = player);
    }

    private void offerOverForm(PartContext context, String label, PasskeyCeremony ceremony) {
        if (!hasPasskeys()) {
            buttonsToSignIn(context, context.holder().find(".card"));
            return;
        }
        CardStep step = openStep(context, label + ".note", "signIn.password");
        buttonsToSignIn(context, step.element().find(".slot")).addPasskey(label, ceremony, () -> {
            step.close();
            buttonsToSignIn(context, step.card());
        });
        step.element().find(".passkey").focus();
    }

    private void addShowingPasskey(PartContext context, SignInButtons buttons) {
        if (hasPasskeys()) {
            buttons.addPasskey("proof.passkey", PasskeyCeremony.toShow(context, passkeys), () -> {});
        } else {
            buttons.showStopped(context.ui().text("proof.noPasskeys"));
        }
    }

    private SignInButtons buttonsToSignIn(PartContext context, Element holder) {
        var buttons = new SignInButtons(context, passkeys, holder, SignInIntent.toSignIn(context.player()), () -> {});
        buttons.addProviders(new Providers(context, tab), false);
        return buttons;
    }

    private static SignInIntent intentToAdd(PartContext context, int ways) {
        return SignInIntent.toAdd(Objects.requireNonNull(context.player()), ways);
    }

    private static CardStep openStep(PartContext context, String lead, String leave) {
        CardStep step = CardStep.open(context, "sign-in-step");
        step.element().find(".lead").setText(context.ui().text(lead));
        step.element().find(".leave").setText(context.ui().text(leave));
        context.ui().onClick(step.element().find(".leave"), step::close);
        return step;
    }
}
