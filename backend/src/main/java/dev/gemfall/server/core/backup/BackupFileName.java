package dev.gemfall.server.core.backup;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a backup's file name says: {@code gemfall-2027-01-31T09-30-00.000Z-daily.sql.gz}. Unlike a file's time, that
 * survives copying.
 *
 * @param occasion {@code daily}, {@code manual}, or {@code upgrade-from-v} and a version of the schema
 */
record BackupFileName(Instant createdAt, String occasion) {
    static final String DAILY = "daily";
    static final String MANUAL = "manual";
    static final String UPGRADE = "upgrade-from-v";

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HH-mm-ss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);
    private static final Pattern FORM =
            Pattern.compile("gemfall-(.{24})-(" + DAILY + "|" + MANUAL + "|" + UPGRADE + "[\\d.]+)\\.sql\\.gz");

    /** Empty for a file that Gemfall did not name. */
    static Optional<BackupFileName> parse(String fileName) {
        Matcher parts = FORM.matcher(fileName);
        try {
            return parts.matches()
                    ? Optional.of(new BackupFileName(TIME.parse(parts.group(1), Instant::from), parts.group(2)))
                            .filter(name -> name.fileName().equals(fileName))
                    : Optional.empty();
        } catch (DateTimeParseException foreign) {
            return Optional.empty();
        }
    }

    String fileName() {
        return "gemfall-" + TIME.format(createdAt) + "-" + occasion + ".sql.gz";
    }

    /** The occasion without its version. */
    String kind() {
        return isUpgrade() ? "upgrade" : occasion;
    }

    boolean isUpgrade() {
        return occasion.startsWith(UPGRADE);
    }
}
