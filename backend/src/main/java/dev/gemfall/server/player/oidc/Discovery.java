package dev.gemfall.server.player.oidc;

import com.nimbusds.jose.jwk.JWKSet;
import java.net.URI;
import java.text.ParseException;
import org.springframework.util.StringUtils;
import tools.jackson.databind.JsonNode;

/**
 * What a provider's discovery document says.
 *
 * @param takesBasicAuth whether the client's secret goes in a header, as is the default, or in the form, as Apple asks
 */
record Discovery(URI authorizationEndpoint, URI tokenEndpoint, URI keys, boolean takesBasicAuth) {
    static Discovery fetch(String issuer, ProviderHttp http) {
        URI address = URI.create(StringUtils.trimTrailingCharacter(issuer, '/') + "/.well-known/openid-configuration");
        return read(http.get(address), issuer, http);
    }

    static Discovery read(JsonNode document, String issuer, ProviderHttp http) {
        String named = document.path("issuer").stringValue("");
        if (!named.equals(issuer)) {
            throw http.unavailable("it calls its issuer \"" + StringUtils.truncate(named) + "\", but the setting is \""
                    + issuer + "\"");
        }
        JsonNode methods = document.path("token_endpoint_auth_methods_supported");
        return new Discovery(
                endpoint(document, "authorization_endpoint", issuer, http),
                endpoint(document, "token_endpoint", issuer, http),
                endpoint(document, "jwks_uri", issuer, http),
                methods.isEmpty()
                        || methods.valueStream()
                                .anyMatch(method -> method.stringValue("").equals("client_secret_basic")));
    }

    JWKSet fetchKeys(ProviderHttp http) {
        return readKeys(http.get(keys), http);
    }

    JWKSet readKeys(JsonNode document, ProviderHttp http) {
        try {
            return JWKSet.parse(document.toString());
        } catch (ParseException | RuntimeException malformed) {
            throw http.unavailable(keys + " is no set of keys");
        }
    }

    private static URI endpoint(JsonNode document, String field, String issuer, ProviderHttp http) {
        return ProviderAddresses.endpoint(document.path(field).stringValue(""), issuer)
                .orElseThrow(() -> http.unavailable("its " + field + " is missing, or is no https address"));
    }
}
