package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.Secrets;
import java.security.SecureRandom;
import java.util.Locale;

/** 100 random bits that a person can copy by hand. Being random, they need no slow hash. */
record RecoveryCode(String text) {
    /** Crockford's base 32, which leaves out the letters that pass for digits. */
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    private static final SecureRandom RANDOM = new SecureRandom();

    static RecoveryCode generate() {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 20; i++) {
            text.append(i > 0 && i % 5 == 0 ? "-" : "").append(ALPHABET.charAt(RANDOM.nextInt(ALPHABET.length())));
        }
        return new RecoveryCode(text.toString());
    }

    /** The same however the code was spaced or cased, and with O typed for 0 or I and L for 1. */
    String hash() {
        return Secrets.sha256(text.toUpperCase(Locale.ROOT)
                .replaceAll("[\\s-]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1"));
    }

    @Override
    public String toString() {
        return "RecoveryCode";
    }
}
