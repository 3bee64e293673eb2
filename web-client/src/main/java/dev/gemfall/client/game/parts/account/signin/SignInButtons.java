package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Passkeys;

/** A button for a passkey and one for each provider, with a line that says how it goes. One sign-in runs at a time. */
final class SignInButtons implements SignInFlow.View {
    private final PartContext context;
    private final Ui ui;
    private final Element element;
    private final SignInFlow flow;
    private boolean busy;

    /** {@code proved} runs if the intent is a proof, once that is given. */
    SignInButtons(PartContext context, Passkeys passkeys, Element holder, SignInIntent intent, Runnable proved) {
        this.context = context;
        ui = context.ui();
        element = holder.append(ui.build("sign-in-buttons"));
        flow = new SignInFlow(context, passkeys, intent, this, proved);
    }

    /** {@code ruledOut} runs if the server has no passkeys at this address, whatever the browser makes of it. */
    void addPasskey(String label, PasskeyCeremony ceremony, Runnable ruledOut) {
        Element button = element.find(".passkey");
        button.setText(ui.text(label));
        button.setHidden(false);
        onPress(button, () -> ceremony.run(flow));
        ceremony.options().get(ahead -> {
            if (ahead.code().equals("passkeys_unavailable")) {
                ruledOut.run();
            }
        });
    }

    /** To {@code confirm}, a provider is asked for a new login. */
    void addProviders(Providers providers, boolean confirm) {
        providers.list(provider -> {
            Element button = element.find(".providers").add("button", "button blue");
            button.setText(ui.text("provider.continue", provider.name()));
            onPress(button, () -> leaveFor(provider.id(), providers, confirm));
        });
    }

    @Override
    public void showWaiting(String words) {
        show(words, true);
    }

    @Override
    public void showStopped(String why) {
        show(why, false);
    }

    /** The buttons are free again afterwards, since Back may bring the page back as it was left. */
    private void leaveFor(String provider, Providers providers, boolean confirm) {
        context.api().fetch(Providers.attempt(provider, confirm), reply -> {
            showStopped(reply.isOk() ? "" : context.describe(reply));
            if (reply.isOk() && element.isOnPage()) {
                providers.leaveFor(provider, reply.body(), flow.intent());
            }
        });
    }

    private void onPress(Element button, Runnable action) {
        ui.onClick(button, () -> {
            if (!busy) {
                showWaiting("");
                action.run();
            }
        });
    }

    private void show(String words, boolean waiting) {
        busy = waiting;
        element.setClass("busy", waiting);
        element.findAll("button").forEach(button -> button.setFlag("aria-disabled", waiting));
        element.find(".progress-note").setText(words);
    }
}
