package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** Brings a value into canonical form. Judging values is left to the readers in the rules. */
@FunctionalInterface
interface ValueNormalizer {
    /**
     * The value in canonical form, or as it came if it is of another type.
     *
     * @param faults gets what the rules could no longer see, such as one key in two spellings
     */
    Object normalize(Object value, String path, List<Fault> faults);
}
