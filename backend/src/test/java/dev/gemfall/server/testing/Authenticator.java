package dev.gemfall.server.testing;

import com.webauthn4j.converter.util.ObjectConverter;
import com.webauthn4j.data.attestation.authenticator.EC2COSEKey;
import com.webauthn4j.data.attestation.statement.COSEAlgorithmIdentifier;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.util.Base64;
import java.util.Map;
import java.util.UUID;
import org.apache.commons.codec.digest.DigestUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.dataformat.cbor.CBORMapper;

/** One passkey in software, which answers as a browser and its authenticator would. Tests may bend its fields. */
public final class Authenticator {
    public static final int PRESENT = 0x01;
    private static final int VERIFIED = 0x04;
    private static final int HAS_KEY = 0x40;

    public String id = encode(UUID.randomUUID().toString().getBytes(StandardCharsets.UTF_8));
    public String origin;
    public String host = "localhost";
    public int flags = PRESENT | VERIFIED;
    public int count;

    /** As the options named the user when the passkey was made. */
    public String userHandle = "";

    public String userName = "";

    private final URI site;
    private final KeyPair keys = newKeys();

    public Authenticator(URI server) {
        origin = "http://localhost:" + server.getPort();
        site = URI.create(origin);
    }

    /** Adds it to the player's account, after confirming with such a body. */
    public Answer addTo(Client player, String confirmation) {
        Client browser = player.at(site);
        return browser.post(
                "me/passkeys",
                make(browser.post("me/passkeys/options", confirmation).ok()));
    }

    public Answer signIn(Client device) {
        Client browser = device.at(site);
        return browser.post(
                "auth/passkey", sign(browser.post("auth/passkey/options", "{}").ok()));
    }

    public Map<String, String> make(JsonNode options) {
        userHandle = options.at("/user/id").asString();
        userName = options.at("/user/name").asString();
        byte[] rawId = Base64.getUrlDecoder().decode(id);
        byte[] key = new ObjectConverter()
                .getCborMapper()
                .writeValueAsBytes(EC2COSEKey.create((ECPublicKey) keys.getPublic(), COSEAlgorithmIdentifier.ES256));
        byte[] data = ByteBuffer.allocate(55 + rawId.length + key.length)
                .put(authenticatorData(flags | HAS_KEY))
                .put(new byte[16])
                .putShort((short) rawId.length)
                .put(rawId)
                .put(key)
                .array();
        byte[] attestation =
                new CBORMapper().writeValueAsBytes(Map.of("fmt", "none", "attStmt", Map.of(), "authData", data));
        return Map.of(
                "challenge", options.get("challenge").asString(),
                "id", id,
                "clientDataJSON", encode(clientData("webauthn.create", options)),
                "attestationObject", encode(attestation));
    }

    public Map<String, String> sign(JsonNode options) {
        count++;
        byte[] data = authenticatorData(flags);
        byte[] clientData = clientData("webauthn.get", options);
        try {
            Signature signature = Signature.getInstance("SHA256withECDSA");
            signature.initSign(keys.getPrivate());
            signature.update(data);
            signature.update(DigestUtils.sha256(clientData));
            return Map.of(
                    "challenge",
                    options.get("challenge").asString(),
                    "id",
                    id,
                    "clientDataJSON",
                    encode(clientData),
                    "authenticatorData",
                    encode(data),
                    "signature",
                    encode(signature.sign()),
                    "userHandle",
                    userHandle);
        } catch (GeneralSecurityException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private byte[] authenticatorData(int withFlags) {
        return ByteBuffer.allocate(37)
                .put(DigestUtils.sha256(host))
                .put((byte) withFlags)
                .putInt(count)
                .array();
    }

    private byte[] clientData(String type, JsonNode options) {
        return JsonMapper.shared()
                .writeValueAsBytes(Map.of("type", type, "challenge", options.get("challenge"), "origin", origin));
    }

    private static KeyPair newKeys() {
        try {
            KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
            generator.initialize(256);
            return generator.generateKeyPair();
        } catch (GeneralSecurityException impossible) {
            throw new AssertionError(impossible);
        }
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
