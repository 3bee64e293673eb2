package dev.gemfall.server.player.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a provider sends a browser back with. The server keeps none of it, and hands it to that browser's page as the
 * result. So whoever began the attempt cannot finish it with the sign-in of somebody to whom they forwarded its address.
 * Anybody can write a result, as they can write a callback's address, so nothing in it is trusted.
 *
 * @param provider the id in the callback's path
 */
record Callback(
        @Nullable String provider,
        @Nullable String iss,
        @Nullable String state,
        @Nullable String code,
        @Nullable String error) {
    static final int LONGEST_RESULT = 8000;

    private static final Pattern FIELD = Pattern.compile("(?:^|&)(\\w+)=([^&]*)");

    /** From a query or a posted form. One that is malformed counts as empty, so that the browser still gets back to the game. */
    static Callback fromForm(String provider, String form) {
        try {
            Map<String, String> fields = new HashMap<>();
            FIELD.matcher(form)
                    .results()
                    .forEach(field -> fields.putIfAbsent(field.group(1), URLDecoder.decode(field.group(2), UTF_8)));
            return new Callback(
                    provider, fields.get("iss"), fields.get("state"), fields.get("code"), fields.get("error"));
        } catch (IllegalArgumentException malformed) {
            return empty(provider);
        }
    }

    private static Callback empty(@Nullable String provider) {
        return new Callback(provider, null, null, null, null);
    }

    static Callback fromResult(String result) {
        try {
            return Optional.ofNullable(
                            JsonMapper.shared().readValue(Base64.getUrlDecoder().decode(result), Callback.class))
                    .orElseThrow(Callback::damaged);
        } catch (IllegalArgumentException | JacksonException malformed) {
            throw damaged();
        }
    }

    /** One that would be too long becomes a refusal, so that the browser still gets back to the game. */
    String toResult() {
        String result = Base64.getUrlEncoder()
                .withoutPadding()
                .encodeToString(JsonMapper.shared().writeValueAsBytes(this));
        return result.length() <= LONGEST_RESULT ? result : empty(provider).toResult();
    }

    /** Throws a {@link Problem} unless this answers that request with a code, which no other provider may get to see. */
    String codeFor(String askedProvider, String askedIssuer, String askedState) {
        if (!askedState.equals(state)) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "The result is not of this attempt. Begin again.");
        }
        if (!askedProvider.equals(provider)
                || (iss != null && !Dialect.spellingsOf(askedIssuer).contains(iss))) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "The result is from another provider.");
        }
        if (error != null) {
            throw refusal(error);
        }
        if (code == null || code.isEmpty()) {
            throw new Problem(ErrorCode.SIGN_IN_FAILED, "The provider sent no code.");
        }
        return code;
    }

    private static Problem refusal(String error) {
        return switch (error) {
            // The second is Apple's.
            case "access_denied", "user_cancelled_authorize" ->
                new Problem(ErrorCode.SIGN_IN_CANCELLED, "The sign-in was cancelled.");
            case "server_error", "temporarily_unavailable" ->
                new Problem(ErrorCode.PROVIDER_UNAVAILABLE, "The provider has a fault. Try again later.");
            default ->
                new Problem(
                        ErrorCode.SIGN_IN_FAILED,
                        "The provider refused" + (error.matches("\\w{1,60}") ? ": " + error : "") + ".");
        };
    }

    private static Problem damaged() {
        return new Problem(ErrorCode.SIGN_IN_FAILED, "The result is damaged. Begin again.");
    }

    @Override
    public String toString() {
        return "Callback";
    }
}
