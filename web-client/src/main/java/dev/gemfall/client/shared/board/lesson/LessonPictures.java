package dev.gemfall.client.shared.board.lesson;

import dev.gemfall.client.shared.board.painting.PieceSpriteNames;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/**
 * What a lesson shows: a row of cells, each with its sprites from the bottom up. A sprite that only marks a gem or a
 * cell's edge would be a nearly empty picture, so it comes with a gem, as on the board.
 */
public final class LessonPictures {
    private LessonPictures() {}

    public static List<List<String>> of(String lesson) {
        return switch (lesson) {
            case "plus5", "spawner", "cage", "bubble" -> List.of(List.of("gem-0", lesson));
            case "teleports" -> List.of(List.of("gem-3", "teleport-in"), List.of("gem-3", "teleport-out"));
            case "separators" -> List.of(List.of("gem-0", "gem-1", "separator"));
            case "slide" -> inARow(List.of("gem-1", "block"));
            case "seconds" -> inARow(List.of("clock"));
            default -> inARow(spritesOf(lesson));
        };
    }

    /** A cell for each sprite. */
    public static List<List<String>> inARow(List<String> sprites) {
        return Lists.map(sprites, sprite -> List.of(sprite));
    }

    /** Of a kind, a booster or a combination of bonuses. */
    private static List<String> spritesOf(String lesson) {
        Kind kind = LessonCellFinder.kindOf(lesson);
        if (kind != null) {
            return List.of(PieceSpriteNames.ofKind(kind));
        }
        return TextSplitter.split(
                lesson.replace("rocket", "rocket-h").replace("cargo", "bomb").replace("bonus", "rocket-v"), '+');
    }
}
