package dev.gemfall.server.economy.code;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.time.TimeSpan;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.text.Normalizer;
import java.time.Instant;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A code, in capitals, with how many players may use it and how many have. */
public record GiftCode(
        @Schema(example = "SPRING27") String code,
        Contents contents,
        @Schema(example = "1000") int limit,
        @Schema(example = "12") int used,
        @Nullable Instant from,
        @Nullable Instant until) {
    private static final Pattern FORM = Pattern.compile("[A-Z0-9-]{3,40}");
    private static final int HIGHEST_LIMIT = 1_000_000_000;

    /** As it is stored, however it was typed or pasted. */
    static String normalize(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC).strip().toUpperCase(Locale.ROOT);
    }

    static boolean isWellFormed(String code) {
        return FORM.matcher(code).matches();
    }

    /** Notes the document's faults in {@code fields}. It may be what a GET gave, whose {@code used} is ignored. */
    static GiftCode read(String code, FieldReader fields) {
        if (!isWellFormed(code)) {
            fields.fault("code", "Must be 3 to 40 letters from A to Z, digits or hyphens.");
        } else if (!normalize(fields.text("code", code)).equals(code)) {
            fields.fault("code", "Must be " + code + ", as in the route, or left out.");
        }
        fields.raw("code");
        fields.raw("used");
        fields.require("limit");
        TimeSpan span = TimeSpan.read(fields);
        return new GiftCode(
                code,
                Contents.readPrize(fields),
                fields.whole("limit", 1, 1, HIGHEST_LIMIT),
                0,
                span.start(),
                span.end());
    }

    /** What an admin has set. Players' uses do not change it. */
    Map<String, Object> terms() {
        return TreeBuilder.of("contents", contents.amounts())
                .and("limit", limit)
                .and("from", from)
                .and("until", until)
                .build();
    }

    String version() {
        return Secrets.sha256(terms().toString());
    }
}
