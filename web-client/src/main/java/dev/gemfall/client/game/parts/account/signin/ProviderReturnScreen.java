package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Passkeys;
import dev.gemfall.client.shared.platform.Tab;
import java.util.function.Consumer;

/** Where a provider sends the browser back to. It finishes the sign-in, and leads to where the player was. */
final class ProviderReturnScreen implements SignInFlow.View {
    private final PartContext context;
    private final Passkeys passkeys;
    private final Tab tab;
    private final Element screen;
    private String back = Route.HOME.path();

    ProviderReturnScreen(PartContext context, Passkeys passkeys, Tab tab) {
        this.context = context;
        this.passkeys = passkeys;
        this.tab = tab;
        screen = context.holder().append(context.ui().build("provider-return"));
    }

    /** {@code proved} gets the id of a player who has shown that they are at the device. */
    void show(Consumer<String> proved) {
        String result = Route.parse(context.ui().theme().page().route()).id();
        tab.rewriteRoute(Route.SIGNED_IN.path());
        if (result.isEmpty()) {
            goBack();
            return;
        }
        context.ui().onClick(screen.find(".back"), this::goBack);
        context.holder().emit(ClientPart.READY, null);
        ProviderVisit visit = ProviderVisit.takeFrom(tab.storage());
        if (visit == null) {
            showStopped(context.ui().text("provider.elsewhere"));
        } else {
            finish(visit, result, proved);
        }
    }

    private void finish(ProviderVisit visit, String result, Consumer<String> proved) {
        back = visit.from();
        showWaiting(context.ui().text("provider.waiting"));
        var flow = new SignInFlow(context, passkeys, visit.intent(), this, () -> {
            proved.accept(visit.intent().player());
            context.host().showNotice(context.ui().text("proof.done"));
            goBack();
        });
        flow.sendResult(visit, result, () -> logInAgain(visit));
    }

    /** An attempt to add asks the provider for a new login, and a guest needs no confirmation for it. */
    private void logInAgain(ProviderVisit last) {
        // The browser's Back may bring this page back as it was left.
        screen.find(".back").setHidden(false);
        context.api().fetch(Providers.attemptToAdd(last.provider(), new Confirmation()), reply -> {
            if (!reply.isOk()) {
                showStopped(context.describe(reply));
            } else if (screen.isOnPage()) {
                new Providers(context, tab).leaveFor(last.provider(), reply.body(), last.from(), last.intent());
            }
        });
    }

    @Override
    public void showWaiting(String words) {
        screen.find(".what").setText(words);
    }

    @Override
    public void showStopped(String why) {
        if (why.isEmpty()) {
            goBack();
            return;
        }
        screen.find(".what").setText(why);
        screen.find(".back").setHidden(false);
        screen.find(".back").focus();
    }

    private void goBack() {
        context.host().returnTo(back);
    }
}
