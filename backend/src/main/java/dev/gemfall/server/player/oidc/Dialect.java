package dev.gemfall.server.player.oidc;

import java.util.Map;
import java.util.Set;

/** How a provider departs from what OpenID Connect asks of all. */
enum Dialect {
    STANDARD,

    /** It cannot be asked for a new login. It can show its list of accounts, and tell when the last login was. */
    GOOGLE,

    /** It documents only {@code form_post} for a request with a scope. It takes no {@code prompt}, and gives {@code auth_time} unasked. */
    APPLE;

    private static final String GOOGLES_ISSUER = "https://accounts.google.com";
    private static final String WITH_AUTH_TIME = "{\"id_token\":{\"auth_time\":{\"essential\":true}}}";

    static Dialect of(ProviderSettings settings) {
        if (settings.issuer().equals(GOOGLES_ISSUER)) {
            return GOOGLE;
        }
        return settings.keyFile().isBlank() ? STANDARD : APPLE;
    }

    static Set<String> spellingsOf(String issuer) {
        return issuer.equals(GOOGLES_ISSUER) ? Set.of(issuer, "accounts.google.com") : Set.of(issuer);
    }

    /** What the address of its sign-in page has beside the usual parameters. */
    Map<String, String> parameters(boolean freshLogin) {
        return switch (this) {
            case STANDARD -> freshLogin ? Map.of("prompt", "login", "max_age", "0") : Map.of();
            case GOOGLE -> freshLogin ? Map.of("prompt", "select_account", "claims", WITH_AUTH_TIME) : Map.of();
            case APPLE -> Map.of("response_mode", "form_post");
        };
    }
}
