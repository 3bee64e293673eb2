package dev.gemfall.server.game.map;

import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.core.language.ContentName;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** A few chapters of one mode as they stand for one player, with what it takes to place them on the whole map. */
record LevelMap(
        String mode,

        @Schema(description = "Changes when a level of the mode is added, moved, retired or revised")
        String version,

        @Schema(example = "80") int levelCount,
        @Schema(example = "8") int chapterCount,

        @Schema(description = "Whether the server adds levels as players near the end")
        boolean growing,

        @Schema(description = "Whether endless rounds follow the last level, and are open")
        boolean endlessUnlocked,

        @Schema(description = "The modes in which the player has a star", example = "[\"match\"]")
        List<String> modesWon,

        @Schema(
                description =
                        "The number of the player's level: that of their game in progress, else the furthest unlocked. Endless rounds count as `levelCount` + 1",
                example = "1")
        int current,

        @Schema(description = "The number that the chapters were chosen around", example = "1")
        int around,

        List<MapChapter> chapters) {

    record MapChapter(
            @Schema(description = "Its place among the mode's chapters, from 1")
            int position,

            @Schema(description = "As players are shown it; 0 if it has no name")
            int number,

            @Schema(description = "Empty for levels before the first that names a chapter", example = "Garden")
            ContentName name,

            @Schema(description = "The name as its designer wrote it, which chooses the scenery", example = "Garden")
            String writtenName,

            List<MapLevel> levels) {}

    record MapLevel(
            String id,
            int number,
            @Schema(example = "First Sprouts") ContentName name,
            boolean unlocked,
            int stars,
            Difficulty difficulty) {}
}
