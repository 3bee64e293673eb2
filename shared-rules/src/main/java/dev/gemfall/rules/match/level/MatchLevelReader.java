package dev.gemfall.rules.match.level;

import dev.gemfall.rules.tree.Fields;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes and checks a match level. The server, the client and the tools all read levels here. */
public final class MatchLevelReader {
    private static final int LONGEST_NAME = 80;

    private MatchLevelReader() {}

    /** Throws {@link BadDocument} with every fault that the document has. */
    public static MatchLevel read(@Nullable Object document) {
        Fields fields = Fields.of(document, "A level");
        fields.choice("mode", List.of(MatchLevel.MODE));
        GemKinds gems = GemKinds.read(fields);
        MatchLevel level = new MatchLevel(
                name(fields),
                fields.whole("seed", 0, Integer.MIN_VALUE, Integer.MAX_VALUE),
                gems,
                LayoutReader.read(fields, gems),
                rules(fields),
                GoalsReader.read(fields, gems),
                saved(fields, gems),
                Presentation.read(fields));
        fields.refuseUnknownKeys();
        fields.check();
        return level;
    }

    private static @Nullable String name(Fields level) {
        String name = level.text("name");
        if (name != null && name.length() > LONGEST_NAME) {
            level.fault("name", "A name has at most " + LONGEST_NAME + " characters.");
        }
        return name;
    }

    private static MatchLevel.Rules rules(Fields level) {
        return new MatchLevel.Rules(
                level.whole("matchLength", 3, 3, 5),
                level.whole("points", 10, 0, Integer.MAX_VALUE),
                level.flag("deal", true),
                level.flag("onlyMatchingSwaps", true),
                level.flag("refill", true),
                level.flag("shuffleWhenStuck", true));
    }

    private static MatchLevel.Saved saved(Fields level, GemKinds gems) {
        return new MatchLevel.Saved(
                level.whole("swaps", 0, 0, Integer.MAX_VALUE),
                level.whole("score", 0, 0, Integer.MAX_VALUE),
                GoalsReader.counts(level, "cleared", gems, 0));
    }
}
