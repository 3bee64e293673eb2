package dev.gemfall.rules.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the keys of one JSON object. A bad value is noted as a fault and read as its default, so that one pass finds
 * everything that is wrong with a document. A null counts as left out.
 */
public final class FieldReader {
    private static final int LONGEST_TEXT = 1000;
    private static final int LONGEST_LIST = 512;

    private final Map<?, ?> values;
    private final String path;
    private final List<Fault> faults;
    private final boolean isNew;
    private final List<Fault> warnings = new ArrayList<>();
    private final List<String> knownKeys = new ArrayList<>();

    private FieldReader(Map<?, ?> values, String path, List<Fault> faults, boolean isNew) {
        this.values = values;
        this.path = path;
        this.faults = faults;
        this.isNew = isNew;
    }

    /** Throws {@link BadDocument} if the tree is not an object. */
    public static FieldReader of(@Nullable Object tree, String what) {
        return of(tree, what, true);
    }

    /** For a document that was admitted earlier, perhaps by another release. */
    public static FieldReader ofStored(@Nullable Object tree, String what) {
        return of(tree, what, false);
    }

    private static FieldReader of(@Nullable Object tree, String what, boolean isNew) {
        if (tree instanceof Map<?, ?> map) {
            return new FieldReader(map, "", new ArrayList<>(), isNew);
        }
        throw new BadDocument("", what + " must be a JSON object, not " + describe(tree) + ".");
    }

    /** Whether the document is yet to be admitted. Only then may a reader refuse what could be played all the same. */
    public boolean isNew() {
        return isNew;
    }

    public @Nullable Object raw(String key) {
        if (!knownKeys.contains(key)) {
            knownKeys.add(key);
        }
        return values.get(key);
    }

    public boolean has(String key) {
        return raw(key) != null;
    }

    public int whole(String key, int fallback, int min, int max) {
        Object value = raw(key);
        Integer number = Numbers.whole(value);
        if (number != null && number >= min && number <= max) {
            return number;
        }
        expect(key, "a whole number from " + min + " to " + max);
        return fallback;
    }

    public double number(String key, double fallback, double min, double max) {
        if (raw(key) instanceof Number number && number.doubleValue() >= min && number.doubleValue() <= max) {
            return number.doubleValue();
        }
        expect(key, "a number from " + describe(min) + " to " + describe(max));
        return fallback;
    }

    public boolean flag(String key, boolean fallback) {
        if (raw(key) instanceof Boolean flag) {
            return flag;
        }
        expect(key, "true or false");
        return fallback;
    }

    public String text(String key, String fallback) {
        String text = text(key);
        return text == null ? fallback : text;
    }

    public @Nullable String text(String key) {
        if (raw(key) instanceof String text && text.length() <= LONGEST_TEXT) {
            return text;
        }
        expect(key, "text of at most " + LONGEST_TEXT + " characters");
        return null;
    }

    /** One of the choices, of which the first is the default. */
    public String choice(String key, List<String> choices) {
        String text = text(key, choices.get(0));
        if (choices.contains(text)) {
            return text;
        }
        fault(key, "Must be one of " + String.join(", ", choices) + ", not " + SpellingHints.quote(text) + ".");
        return choices.get(0);
    }

    public List<?> list(String key) {
        if (raw(key) instanceof List<?> list && list.size() <= LONGEST_LIST) {
            return list;
        }
        expect(key, "a list of at most " + LONGEST_LIST + " entries");
        return List.of();
    }

    /** An object that may be left out. Its faults are noted with this one's. */
    public FieldReader object(String key) {
        if (raw(key) instanceof Map<?, ?> map) {
            return new FieldReader(map, path + key + ".", faults, isNew);
        }
        expect(key, "an object");
        return new FieldReader(new LinkedHashMap<>(), path + key + ".", faults, isNew);
    }

    /** The objects in a list. Their faults are noted with this one's. */
    public List<FieldReader> objects(String key) {
        List<FieldReader> objects = new ArrayList<>();
        List<?> entries = list(key);
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i) instanceof Map<?, ?> map) {
                objects.add(new FieldReader(map, path + key + "[" + i + "].", faults, isNew));
            } else {
                fault(key + "[" + i + "]", "Must be an object, not " + describe(entries.get(i)) + ".");
            }
        }
        return objects;
    }

    /** Notes something that is allowed, but probably not meant. */
    public void warn(String key, String message) {
        warnings.add(new Fault(path + key, message));
    }

    /** A view, which grows as warnings are noted. */
    public List<Fault> warnings() {
        return Collections.unmodifiableList(warnings);
    }

    public void fault(String key, String message) {
        Fault fault = new Fault(path + key, message);
        if (faults.isEmpty() || !faults.get(faults.size() - 1).equals(fault)) {
            faults.add(fault);
        }
    }

    /** Whether no fault has been noted for any of these keys, so that what was read from them is what was written. */
    public boolean isSound(String... keys) {
        for (Fault fault : faults) {
            for (String key : keys) {
                if (fault.path().equals(path + key)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Notes a fault for each key that nothing has asked for. */
    public void refuseUnknownKeys() {
        for (Object key : values.keySet()) {
            String name = String.valueOf(key);
            if (!knownKeys.contains(name)) {
                fault(SpellingHints.shorten(name), "There is no such key." + SpellingHints.suggestion(name, knownKeys));
            }
        }
    }

    /** Notes a fault if the key is left out. */
    public void require(String key) {
        if (!has(key)) {
            fault(key, "Is missing.");
        }
    }

    /** Runs the reader of a document that lies at this key, and notes the faults that it throws. */
    public void readNested(String key, Runnable reader) {
        try {
            reader.run();
        } catch (BadDocument bad) {
            bad.within(key).forEach(fault -> fault(fault.path(), fault.message()));
        }
    }

    /** Ends the reading of a document: {@link #refuseUnknownKeys}, and then {@link #check}. */
    public void finish() {
        refuseUnknownKeys();
        check();
    }

    /** Throws {@link BadDocument} if any fault has been noted. */
    public void check() {
        BadDocument.throwIfAny(faults);
    }

    private void expect(String key, String expected) {
        Object value = values.get(key);
        if (value != null) {
            fault(key, "Must be " + expected + ", not " + describe(value) + ".");
        }
    }

    private static String describe(@Nullable Object value) {
        if (value instanceof String text) {
            return "the text " + SpellingHints.quote(text);
        }
        if (value instanceof List<?> list) {
            return list.size() > LONGEST_LIST ? "a list of " + list.size() : "a list";
        }
        if (value instanceof Map<?, ?>) {
            return "an object";
        }
        Integer whole = Numbers.whole(value);
        return SpellingHints.shorten(String.valueOf(whole == null ? value : whole));
    }

    /** All that the object has, for one whose keys are data. */
    public List<String> keys() {
        List<String> keys = new ArrayList<>();
        values.keySet().forEach(key -> keys.add(String.valueOf(key)));
        return keys;
    }
}
