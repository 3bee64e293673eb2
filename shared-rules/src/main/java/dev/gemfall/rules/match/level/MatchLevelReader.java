package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.FieldReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes and checks a match level. The server, the client and the tools all read levels here. */
public final class MatchLevelReader {
    private static final int LONGEST_NAME = 80;

    private MatchLevelReader() {}

    /** Throws {@link BadDocument} with every fault that the document has. */
    public static MatchLevel read(@Nullable Object document) {
        return readFrom(FieldReader.of(document, "A level"));
    }

    public static MatchLevel readFrom(FieldReader fields) {
        MatchKeys.MODE.read(fields);
        MatchKeys.NAMES.read(fields);
        MatchKeys.CHAPTER_NAMES.read(fields);
        GemKinds gems = GemKinds.read(fields);
        PaintedBoard layout = new LayoutReader(fields, gems).read();
        List<SpawnRule> spawns = SpawnRule.readAll(fields, gems);
        MatchLevel.Rules rules = rules(fields);
        FallPaths paths = new FallPaths(layout.board(), rules);
        MatchLevel level = new MatchLevel(
                name(fields, MatchKeys.NAME.name()),
                name(fields, MatchKeys.CHAPTER.name()),
                MatchKeys.SEED.read(fields),
                gems,
                layout,
                paths.reach(),
                spawns,
                kindsIn(layout.board(), spawns),
                rules,
                GoalsReader.read(fields, gems),
                saved(fields, gems),
                LevelPresentation.read(fields),
                fields.warnings());
        new LevelChecks(fields, level, paths).run();
        fields.finish();
        return level;
    }

    private static List<Kind> kindsIn(Board board, List<SpawnRule> spawns) {
        List<Kind> present = new ArrayList<>();
        spawns.forEach(spawn -> present.add(spawn.kind()));
        for (CellLayer layer : CellLayer.ALL) {
            for (int cell = 0; cell < board.grid().span(); cell++) {
                int thing = board.thing(layer, cell);
                if (thing != PackedThing.NONE && !PackedThing.isGem(thing)) {
                    present.add(PackedThing.kind(thing));
                }
            }
        }
        List<Kind> kinds = new ArrayList<>(KindCatalogue.kinds());
        kinds.retainAll(present);
        return List.copyOf(kinds);
    }

    private static @Nullable String name(FieldReader level, String key) {
        String name = level.text(key);
        if (level.isNew() && name != null && name.length() > LONGEST_NAME) {
            level.fault(key, "A name has at most " + LONGEST_NAME + " characters.");
        }
        return name;
    }

    private static MatchLevel.Rules rules(FieldReader level) {
        return new MatchLevel.Rules(
                MatchKeys.MATCH_LENGTH.read(level),
                MatchKeys.POINTS.read(level),
                MatchKeys.DEAL.read(level),
                MatchKeys.ONLY_MATCHING_SWAPS.read(level),
                MatchKeys.REFILL.read(level),
                MatchKeys.SHUFFLE_WHEN_STUCK.read(level),
                MatchKeys.BONUSES.read(level),
                MatchKeys.GRAVITY.read(level).equals("slide"));
    }

    private static MatchLevel.Saved saved(FieldReader level, GemKinds gems) {
        return new MatchLevel.Saved(
                MatchKeys.SWAPS.read(level),
                MatchKeys.SCORE.read(level),
                GoalsReader.counts(level, MatchKeys.CLEARED.name(), gems, 0));
    }
}
