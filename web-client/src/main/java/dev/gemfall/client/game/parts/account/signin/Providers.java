package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.OfferedProvider;
import dev.gemfall.client.shared.api.model.ProviderAttempt;
import dev.gemfall.client.shared.api.model.ProviderAttemptRequest;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Tab;
import java.util.Objects;
import java.util.function.Consumer;

/** The OpenID providers that the operator has named, and the way to their sites. */
record Providers(PartContext context, Tab tab) {
    static ApiRequest<ProviderAttempt> attempt(String provider, boolean confirm) {
        return AuthRoutes.beginProviderSignIn(
                provider, new ProviderAttemptRequest().browser(true).confirm(confirm));
    }

    static ApiRequest<ProviderAttempt> attemptToAdd(String provider, Confirmation confirmation) {
        return AuthRoutes.beginProviderSignIn(
                provider, new ProviderAttemptRequest().browser(true).add(true).password(confirmation.password()));
    }

    /** Gives none if the list cannot be had, or in a frame, in which providers refuse to load. */
    void list(Consumer<OfferedProvider> each) {
        if (!tab.isInFrame()) {
            context.api()
                    .fetch(
                            AuthRoutes.listProviders(),
                            reply -> reply.body().items().forEach(each));
        }
    }

    void leaveFor(String provider, ProviderAttempt started, SignInIntent intent) {
        leaveFor(provider, started, context.ui().theme().page().route(), intent);
    }

    void leaveFor(String provider, ProviderAttempt started, String from, SignInIntent intent) {
        new ProviderVisit(provider, started.attempt(), from, intent).keepIn(tab.storage());
        tab.leaveFor(Objects.requireNonNull(started.url()));
    }
}
