package dev.gemfall.server.player.passkey;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.fuzz.Target;
import dev.gemfall.server.testing.Authenticator;
import dev.gemfall.server.testing.Client;
import java.net.URI;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Puts the input in place of each field of a passkey's two ceremonies in turn, while the other fields are good. */
public final class PasskeyTarget implements Target {
    private static final JsonNode OPTIONS = Client.json("{challenge: 'AAAA', user: {id: 'AAAA', name: 'Rosa'}}");

    private final Authenticator device = new Authenticator(URI.create("http://localhost:8080"));
    private final Map<String, String> made = device.make(OPTIONS);
    private final Map<String, String> signed = device.sign(OPTIONS);
    private final PasskeyStore.StoredPasskey stored = register(made).orElseThrow();
    private final PasskeySeals seals = new PasskeySeals(() -> "key");

    public PasskeyTarget() {
        assertThat(signsIn(signed, stored)).isTrue();
    }

    @Override
    public void take(byte[] input) {
        String encoded = Base64.getUrlEncoder().withoutPadding().encodeToString(input);
        assertThat(seals.timeOf("challenge", encoded)).isEmpty();
        assertThat(seals.timeOf("challenge", new String(input, UTF_8))).isEmpty();
        for (String field : List.of("clientDataJSON", "attestationObject")) {
            register(with(made, field, encoded))
                    .ifPresent(other -> assertThat(signsIn(signed, other)).isEqualTo(other.equals(stored)));
        }
        for (String field : List.of("clientDataJSON", "authenticatorData", "signature")) {
            assertThat(signsIn(with(signed, field, encoded), stored)).isEqualTo(encoded.equals(signed.get(field)));
        }
    }

    private Optional<PasskeyStore.StoredPasskey> register(Map<String, String> fields) {
        try {
            return Optional.of(
                    verifier().verify(JsonMapper.shared().convertValue(fields, PasskeyJson.NewPasskey.class)));
        } catch (Problem refused) {
            return Optional.empty();
        }
    }

    private boolean signsIn(Map<String, String> fields, PasskeyStore.StoredPasskey passkey) {
        try {
            return verifier()
                            .verify(
                                    JsonMapper.shared().convertValue(fields, PasskeyJson.PasskeySignature.class),
                                    passkey)
                    > 0;
        } catch (Problem refused) {
            return false;
        }
    }

    private PasskeyVerifier verifier() {
        return new PasskeyVerifier(device.host, Set.of(device.origin));
    }

    private static Map<String, String> with(Map<String, String> fields, String field, String value) {
        Map<String, String> changed = new HashMap<>(fields);
        changed.put(field, value);
        return changed;
    }
}
