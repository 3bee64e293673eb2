package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** What a value should look like. It only tidies: judging values is left to the readers in the rules. */
@FunctionalInterface
interface ValueShape {
    /**
     * The value in canonical form, or as it came if it is not of this shape.
     *
     * @param faults gets what the rules could no longer see, such as one key in two spellings
     */
    Object tidy(Object value, String path, List<Fault> faults);
}
