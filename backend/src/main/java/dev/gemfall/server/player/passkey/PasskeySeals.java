package dev.gemfall.server.player.passkey;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Arrays;
import java.util.Base64;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/**
 * Makes random values that any node recognises later, with their age, although nothing is stored. Each is a time, random
 * bytes and an HMAC of both, in base 64 for URLs.
 */
final class PasskeySeals {
    private static final int RANDOM_BYTES = 16;
    private static final int CONTENT_BYTES = Long.BYTES + RANDOM_BYTES;
    private static final int MAC_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private final Supplier<String> key;

    PasskeySeals(Supplier<String> key) {
        this.key = key;
    }

    String make(String purpose, Instant now) {
        byte[] random = new byte[RANDOM_BYTES];
        RANDOM.nextBytes(random);
        return seal(
                purpose,
                ByteBuffer.allocate(CONTENT_BYTES)
                        .putLong(now.toEpochMilli())
                        .put(random)
                        .array());
    }

    /** Empty unless the value was made for this purpose. Only its own spelling counts, though base 64 allows others. */
    Optional<Instant> timeOf(String purpose, String value) {
        try {
            byte[] content = Arrays.copyOf(Base64.getUrlDecoder().decode(value), CONTENT_BYTES);
            return MessageDigest.isEqual(seal(purpose, content).getBytes(UTF_8), value.getBytes(UTF_8))
                    ? Optional.of(Instant.ofEpochMilli(ByteBuffer.wrap(content).getLong()))
                    : Optional.empty();
        } catch (IllegalArgumentException notBase64) {
            return Optional.empty();
        }
    }

    private String seal(String purpose, byte[] content) {
        byte[] mac = new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key.get() + purpose).hmac(content);
        byte[] sealed = ByteBuffer.allocate(CONTENT_BYTES + MAC_BYTES)
                .put(content)
                .put(mac)
                .array();
        return Base64.getUrlEncoder().withoutPadding().encodeToString(sealed);
    }
}
