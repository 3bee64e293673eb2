package dev.gemfall.rules.tree;

import dev.gemfall.rules.tree.DocumentKey.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Makes the keys of one kind of object, and remembers them in the order in which they were made. */
public final class DocumentKeyList {
    private final List<DocumentKey<?>> keys = new ArrayList<>();

    public List<DocumentKey<?>> toList() {
        return List.copyOf(keys);
    }

    public DocumentKey<Integer> whole(String name, int fallback, int min, int max) {
        return add(name, ValueType.NUMBER, fallback, (fields, unset) -> fields.whole(name, unset, min, max));
    }

    public DocumentKey<Double> number(String name, double fallback, double min, double max) {
        return add(name, ValueType.NUMBER, fallback, (fields, unset) -> fields.number(name, unset, min, max));
    }

    public DocumentKey<Boolean> flag(String name, boolean fallback) {
        return add(name, ValueType.FLAG, fallback, (fields, unset) -> fields.flag(name, unset));
    }

    public DocumentKey<String> text(String name, ValueType type, String fallback) {
        return add(name, type, fallback, (fields, unset) -> fields.text(name, unset));
    }

    /** The first choice is the fallback. */
    public DocumentKey<String> choice(String name, List<String> choices) {
        return add(name, ValueType.WORD, choices.get(0), (fields, unset) -> fields.choice(name, choices));
    }

    /** Reads as the languages that it has. The names mean nothing to the rules, so the server checks them. */
    public DocumentKey<List<?>> names(String name) {
        return add(
                name,
                ValueType.NAMES,
                List.of(),
                (fields, unset) -> fields.object(name).keys());
    }

    public DocumentKey<List<?>> list(String name, ValueType type, DocumentKey<?>... members) {
        return add(new DocumentKey<>(name, type, List.of(), List.of(members), (fields, unset) -> fields.list(name)));
    }

    private <T> DocumentKey<T> add(String name, ValueType type, T fallback, BiFunction<FieldReader, T, T> reader) {
        return add(new DocumentKey<>(name, type, fallback, List.of(), reader));
    }

    private <T> DocumentKey<T> add(DocumentKey<T> key) {
        keys.add(key);
        return key;
    }
}
