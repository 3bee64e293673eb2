package dev.gemfall.server.content.level;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.Slugs;
import dev.gemfall.server.core.database.Secrets;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The ids by which routes name levels. */
public final class LevelIds {
    public static final String RULE =
            "Must be 1 to 80 small letters, digits or hyphens, and not daily, endless, overall or a date.";

    private static final Pattern FORM = Pattern.compile("[a-z0-9-]{1,80}");
    private static final int LONGEST_STEM = 70;

    /** What stands for something else where a level's id may: in starting a game, and in naming a leaderboard. */
    private static final Pattern RESERVED = Pattern.compile("daily|endless|overall|\\d{4}-\\d\\d-\\d\\d");

    private LevelIds() {}

    /** Empty if the document has no name, or none with a letter or a digit. */
    static Optional<String> fromName(Map<String, Object> document) {
        String words = Normalizer.normalize(
                        document.get("name") instanceof String name ? name : "", Normalizer.Form.NFKD)
                .replaceAll("[\\p{M}'’]", "")
                .toLowerCase(Locale.ROOT);
        // A name in another script must not be known by the odd digit in it.
        if (words.matches("(?s).*[\\p{L}&&[^\\p{IsLatin}]].*")) {
            return Optional.of(
                    prefix(document) + "level-" + Secrets.sha256(words).substring(0, 8));
        }
        String stem = Slugs.of(words, LONGEST_STEM);
        String id = prefix(document) + stem;
        return stem.isEmpty() ? Optional.empty() : Optional.of(isAllowed(id) ? id : "level-" + id);
    }

    /** The id from the document's name, with a number added if that is taken. */
    public static String free(Map<String, Object> document, Predicate<String> taken) {
        String stem = fromName(document).orElse(prefix(document) + "level");
        String id = stem;
        for (int number = 2; taken.test(id) || !isAllowed(id); number++) {
            id = stem + "-" + number;
        }
        return id;
    }

    public static boolean isAllowed(String id) {
        return FORM.matcher(id).matches() && !RESERVED.matcher(id).matches();
    }

    private static String prefix(Map<String, Object> document) {
        Mode mode = Mode.of(document);
        return mode == Mode.DEFAULT ? "" : mode.word() + "-";
    }
}
