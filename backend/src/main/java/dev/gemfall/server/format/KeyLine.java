package dev.gemfall.server.format;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Spelling;
import java.util.ArrayList;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A line of a sheet that gives a level key its value. A line is given here as its cells, joined by commas.
 *
 * @param key in its proper spelling
 */
record KeyLine(String key, String value) {
    private static final Keys KEYS = Documents.MATCH_LEVEL;
    private static final String NAME = "(\\p{L}[\\p{L}\\h_-]{0,40})";

    private static final Pattern PARTED = Pattern.compile("(?s)" + NAME + "[:=,][\\h,]*(.+)");
    private static final Pattern SPACED = Pattern.compile("(?iu)" + NAME + "\\h(-?\\d[\\d\\h,.-]*|true|false)");
    private static final Pattern OPENING = Pattern.compile(NAME);
    private static final Pattern UNSPLIT = Pattern.compile("[\\h\",;|]*+" + NAME + "\"?[:=,;|\\t]");
    private static final Pattern COLON = Pattern.compile("(?s).+[:=].+");
    private static final Pattern NUMBERED_TITLE = Pattern.compile("(?i)\\b(level|stage|round|world|chapter)\\h*#?\\d");

    /** {@code moves, 20}, {@code moves: 20} or, as no title reads so, {@code moves 20}. */
    static Optional<KeyLine> of(String line) {
        return read(PARTED.matcher(line)).or(() -> read(SPACED.matcher(line)));
    }

    /** Whether a line that is not yet split into cells sets a name, a message or a path. */
    static boolean setsText(String unsplit) {
        Matcher name = UNSPLIT.matcher(unsplit);
        return name.lookingAt() && KEYS.has(name.group(1), Values.TEXT);
    }

    /** Whether a line that sets no key looks more like an attempt to than like a title. */
    static boolean isAttempted(String line) {
        if (NUMBERED_TITLE.matcher(line).find()) {
            return false;
        }
        return COLON.matcher(line).matches()
                || KEYS.find(line) != null
                || unparted(line)
                        .filter(meant -> opensInLowerCase(line) || meant.isPlausible())
                        .isPresent()
                || (SPACED.matcher(line).matches() && (opensInLowerCase(line) || isNearlyAKey(name(line))));
    }

    /** A sentence, with a space before it, on the key that such a line may mean; empty if none is near. */
    static String advice(String line) {
        String key = unparted(line).map(KeyLine::key).orElse(KEYS.find(name(line)));
        if (key != null) {
            return " To set " + Spelling.quote(key) + ", write a colon and a value after it.";
        }
        return Spelling.suggestion(meaning(name(line)), KEYS.names());
    }

    private static Optional<KeyLine> read(Matcher line) {
        return line.matches() ? known(line.group(1), line.group(2)) : Optional.empty();
    }

    private static Optional<KeyLine> known(String name, String value) {
        return Optional.ofNullable(KEYS.find(name)).map(key -> new KeyLine(key, value));
    }

    /** Such as {@code gravity slide}, but also the title "Gravity Falls". */
    private static Optional<KeyLine> unparted(String line) {
        int space = line.indexOf(' ');
        return space < 0 ? Optional.empty() : known(line.substring(0, space), line.substring(space + 1));
    }

    private boolean isPlausible() {
        try {
            Levels.read(KEYS.tidyObject(Map.of(key, value), "", new ArrayList<>()));
            return true;
        } catch (BadDocument bad) {
            return value.chars().anyMatch(Character::isDigit);
        }
    }

    private static boolean isNearlyAKey(String name) {
        String meant = meaning(name);
        return KEYS.names().stream()
                .map(Keys::fold)
                .anyMatch(key -> Spelling.differByASlip(meant, key) || (meant.length() > 3 && key.startsWith(meant)));
    }

    /** No spelling leads from a time limit to its key. */
    private static String meaning(String name) {
        String folded = Keys.fold(name);
        return folded.startsWith("time") ? "seconds" : folded;
    }

    private static String name(String line) {
        Matcher name = OPENING.matcher(line);
        return name.lookingAt() ? name.group(1) : "";
    }

    private static boolean opensInLowerCase(String line) {
        return Character.isLowerCase(line.charAt(0));
    }
}
