package dev.gemfall.server.player.oidc;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.gemfall.server.testing.SigningKey;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.json.JsonMapper;

/** A provider on loopback, for what {@code oidc-provider} cannot be made to do. Tests may change its routes and its discovery. */
final class StandInProvider implements AutoCloseable {
    static final String DISCOVERY = "/.well-known/openid-configuration";

    private static final SigningKey KEY = SigningKey.named("key");

    final Map<String, HttpHandler> routes = new ConcurrentHashMap<>();
    final Map<String, Object> discovery = new ConcurrentHashMap<>();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);

    StandInProvider() throws IOException {
        discovery.put("issuer", issuer());
        discovery.put("authorization_endpoint", issuer() + "/auth?tenant=a%20b&policy=c=d");
        discovery.put("token_endpoint", issuer() + "/token");
        discovery.put("jwks_uri", issuer() + "/keys");
        routes.put(DISCOVERY, call -> answer(call, 200, discovery));
        routes.put("/keys", call -> answer(call, 200, new JWKSet(KEY.jwk()).toJSONObject()));
        server.createContext(
                "/", call -> routes.get(call.getRequestURI().getPath()).handle(call));
        server.start();
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    String idToken(Map<String, Object> claims) {
        Map<String, Object> all = new HashMap<>(claims);
        all.put("iss", issuer());
        return KEY.sign(all);
    }

    /** As the file that Apple gives an operator. */
    static Path write(ECKey key, Path folder) throws IOException, JOSEException {
        return Files.writeString(
                folder.resolve("AuthKey.p8"),
                "-----BEGIN PRIVATE KEY-----\n"
                        + Base64.getMimeEncoder()
                                .encodeToString(key.toPrivateKey().getEncoded())
                        + "\n-----END PRIVATE KEY-----");
    }

    static Map<String, String> formOf(HttpExchange call) throws IOException {
        return UriComponentsBuilder.newInstance()
                .query(new String(call.getRequestBody().readAllBytes(), UTF_8))
                .build()
                .getQueryParams()
                .toSingleValueMap();
    }

    static void answer(HttpExchange call, int status, Object json) throws IOException {
        try (call) {
            byte[] body = JsonMapper.shared().writeValueAsBytes(json);
            call.sendResponseHeaders(status, body.length);
            call.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
