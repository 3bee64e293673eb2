package dev.gemfall.server.player.oidc;

import dev.gemfall.server.player.account.Identity;
import java.net.URI;
import java.time.Clock;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** One OpenID provider. Its methods may call it and wait, so they must not run in a transaction. */
final class Provider {
    private final String id;
    private final ProviderSettings settings;
    private final CodeFlow codeFlow;
    private final IdTokenVerifier idTokens;

    Provider(String id, ProviderSettings settings, Clock clock) {
        this.id = id;
        this.settings = settings;
        ProviderHttp http = new ProviderHttp(settings.name(), settings.timeout());
        Cached<Discovery> discovery = new Cached<>(clock, () -> Discovery.fetch(settings.issuer(), http));
        codeFlow = new CodeFlow(settings.clientId(), ClientSecret.of(id, settings, clock), discovery, http);
        idTokens = new IdTokenVerifier(
                settings.issuer(), new Cached<>(clock, () -> discovery.get().fetchKeys(http)), clock);
    }

    String id() {
        return id;
    }

    String name() {
        return settings.name();
    }

    String issuer() {
        return settings.issuer();
    }

    boolean forcesLogin() {
        return Objects.requireNonNullElse(settings.forcesLogin(), Dialect.of(settings) != Dialect.GOOGLE);
    }

    /** Whoever has the address can take the wish for a {@code freshLogin} out of it, so only the token tells if there was one. */
    URI signInPage(CodeFlow.Request request, String nonce, boolean freshLogin) {
        return codeFlow.signInPage(request, nonce, Dialect.of(settings).parameters(freshLogin));
    }

    /** Who has signed in on the page that {@link #signInPage} gave for the same request and nonce. */
    Identity identify(Callback callback, CodeFlow.Request request, String nonce) {
        String code = callback.codeFor(id, settings.issuer(), request.state());
        return identity(idTokens.verify(codeFlow.redeem(code, request), Set.of(settings.clientId()), nonce));
    }

    /** Who has signed in to an app, which got the token from the provider itself. */
    Identity identify(String idToken, String nonce) {
        Set<String> clientIds = new HashSet<>(settings.appClientIds());
        clientIds.add(settings.clientId());
        return identity(idTokens.verify(idToken, clientIds, nonce));
    }

    private Identity identity(IdTokenVerifier.Login login) {
        return new Identity(settings.issuer(), login.subject(), settings.name(), login.at());
    }
}
