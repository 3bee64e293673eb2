package dev.gemfall.server.core.database;

import java.util.Base64;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.security.crypto.keygen.Base64StringKeyGenerator;
import org.springframework.security.crypto.keygen.StringKeyGenerator;

/** Random secrets, and the digests under which things are stored. */
public final class Secrets {
    private static final StringKeyGenerator RANDOM =
            new Base64StringKeyGenerator(Base64.getUrlEncoder().withoutPadding(), 32);

    private Secrets() {}

    /** 256 random bits, safe in a URL, a header or a cookie. */
    public static String generate() {
        return RANDOM.generateKey();
    }

    public static String sha256(String text) {
        return DigestUtils.sha256Hex(text);
    }
}
