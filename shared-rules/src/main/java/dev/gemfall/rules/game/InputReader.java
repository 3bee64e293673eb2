package dev.gemfall.rules.game;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import org.jspecify.annotations.Nullable;

/** Reads an input from its tree. Keys that a game does not know are ignored, so that newer clients can add their own. */
public interface InputReader<T extends Input> {
    /** Notes a fault on the fields, or throws {@link BadDocument}. The tick is {@link Input#NO_TICK} if left out. */
    T read(FieldReader fields, int tick);

    /** Throws {@link Refusal} if the tree is no input. */
    static <T extends Input> T read(@Nullable Object tree, InputReader<T> reader) {
        try {
            FieldReader fields = FieldReader.of(tree, "An input");
            T input = reader.read(fields, fields.whole("tick", Input.NO_TICK, 0, Integer.MAX_VALUE));
            fields.check();
            return input;
        } catch (BadDocument bad) {
            throw new Refusal(Refusal.Reason.MALFORMED_INPUT, String.valueOf(bad.getMessage()));
        }
    }
}
