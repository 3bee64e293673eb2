package dev.gemfall.benchmarks;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.util.List;
import java.util.Map;

/** The levels that the board's benchmarks play. None has an end. */
final class BenchmarkLevels {
    private static final List<String> EVERY_KIND = List.of(
            ".+spawner  .        .        .           .           .      .             .            .+spawner",
            "toy        .        .        cherry      .           acorn  .             bigtoy       =",
            ".          rocket-h .        .+plus5     .           .      .             =            =",
            ".+cage     .        .        .           bomb        .      .             .            .+bubble",
            ".          .        flyer    .           .           .      multicolor    .            .",
            "coin       .        .        .+spread    .           .      .             rocket-v     button",
            "vase       .+cover  .        .           .           .      .             .            thriving",
            "container  =        .+grass  .+grass+mail .+grass:2  .      piggy         flasks       =",
            "=          =        box:2    .           musicbox    .      #             =            =");

    private BenchmarkLevels() {}

    /** Gems of six colours on a square board. */
    static Map<String, Object> plain(int side, boolean bonuses) {
        return Map.of("columns", side, "rows", side, "gems", "0-5", "bonuses", bonuses);
    }

    /** 9×9 with every obstacle and bonus, a separator, a teleport and sliding. */
    static MatchLevel everyKind() {
        MatchLevel level = MatchLevelReader.read(Map.of(
                "gems",
                "0-5",
                "bonuses",
                true,
                "gravity",
                "slide",
                "tiles",
                EVERY_KIND,
                "spawns",
                List.of(Map.of("piece", "coin", "percent", 10, "max", 2)),
                "separators",
                List.of(List.of(List.of(4, 2), List.of(5, 2))),
                "teleports",
                List.of(Map.of("from", List.of(2, 2), "to", List.of(2, 3)))));
        if (level.kinds().size() != KindCatalogue.kinds().size() - 1) {
            throw new IllegalStateException("Paint the catalogue's new kind on this board");
        }
        return level;
    }
}
