package dev.gemfall.server.player.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.net.URI;
import java.net.URLEncoder;
import java.util.Map;
import org.apache.commons.codec.binary.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.util.StringUtils;
import org.springframework.web.util.UriComponentsBuilder;
import org.springframework.web.util.UriUtils;

/** The authorization code flow with PKCE, by which a browser signs in with one provider. */
record CodeFlow(String clientId, ClientSecret secret, Cached<Discovery> discovery, ProviderHttp http) {
    /** What the flow's two steps must agree on. The {@code verifier} goes to nobody but the provider. */
    record Request(String redirectUri, String state, String verifier) {
        static Request returningTo(String redirectUri) {
            return new Request(redirectUri, Secrets.generate(), Secrets.generate());
        }
    }

    /** It asks for no name or email. */
    URI signInPage(Request request, String nonce, Map<String, String> further) {
        UriComponentsBuilder query = UriComponentsBuilder.newInstance()
                .queryParam("response_type", "code")
                .queryParam("scope", "openid")
                .queryParam("client_id", UriUtils.encode(clientId, UTF_8))
                .queryParam("redirect_uri", UriUtils.encode(request.redirectUri(), UTF_8))
                .queryParam("state", request.state())
                .queryParam("nonce", nonce)
                .queryParam("code_challenge", Base64.encodeBase64URLSafeString(DigestUtils.sha256(request.verifier())))
                .queryParam("code_challenge_method", "S256");
        further.forEach((name, value) -> query.queryParam(name, UriUtils.encode(value, UTF_8)));
        // The provider's own query stays as it is, since Spring refuses some that are valid.
        URI page = discovery.get().authorizationEndpoint();
        return URI.create(page.toASCIIString()
                + (page.getRawQuery() == null ? "?" : "&")
                + query.build().getQuery());
    }

    /** Gives the ID token, which is yet to be verified. */
    String redeem(String code, Request request) {
        return idTokenIn(askForTokens(code, request), http);
    }

    static String idTokenIn(ProviderHttp.Reply reply, ProviderHttp http) {
        String idToken = reply.body().path("id_token").stringValue("");
        if (reply.status().is2xxSuccessful() && !idToken.isEmpty()) {
            return idToken;
        }
        String error = reply.body().path("error").stringValue("no ID token");
        if (error.equals("invalid_grant")) {
            throw new Problem(
                    ErrorCode.SIGN_IN_FAILED, "The provider does not accept the code. It may be used or too old.");
        }
        throw http.unavailable(
                "it answered a code with status " + reply.status().value() + " and " + StringUtils.truncate(error));
    }

    private ProviderHttp.Reply askForTokens(String code, Request request) {
        Discovery provider = discovery.get();
        HttpHeaders headers = new HttpHeaders();
        MultiValueMap<String, String> form = new LinkedMultiValueMap<>();
        form.add("grant_type", "authorization_code");
        form.add("code", code);
        form.add("redirect_uri", request.redirectUri());
        form.add("code_verifier", request.verifier());
        if (provider.takesBasicAuth()) {
            headers.setBasicAuth(URLEncoder.encode(clientId, UTF_8), URLEncoder.encode(secret.value(), UTF_8));
        } else {
            form.add("client_id", clientId);
            form.add("client_secret", secret.value());
        }
        return http.post(provider.tokenEndpoint(), form, headers);
    }
}
