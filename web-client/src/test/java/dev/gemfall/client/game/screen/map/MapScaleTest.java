package dev.gemfall.client.game.screen.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.api.model.LevelMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MapScaleTest {
    private static final int LEVELS = 5000;

    @Test
    void amongChaptersOfOneLengthTheFirstGuessFindsAnyHeight() {
        assertThat(mostGuesses(chapters(first -> 10))).isEqualTo(1);
    }

    @Test
    void amongChaptersOfVeryDifferentLengthsAFewGuessesDo() {
        assertThat(mostGuesses(chapters(first -> first > 2000 && first <= 2500 ? 1 : 50)))
                .isBetween(2, 10);
    }

    @Test
    void beyondTheRoadsEndsAreTheFirstLevelAndTheLast() {
        MapScale scale = new MapScale(500, LEVELS);

        assertThat(scale.numberAt(-40)).isEqualTo(1);
        assertThat(scale.numberAt(scale.end() + 190)).isEqualTo(LEVELS);
    }

    /** Each guess brings the chapters within ten levels of it, as the server's answer does. */
    private static int mostGuesses(List<Chapter> chapters) {
        int most = 0;
        for (int index = 0; index < chapters.size(); index += 7) {
            Chapter sought = chapters.get(index);
            MapScale scale = new MapScale(chapters.size(), LEVELS);
            int guesses = 0;
            for (; scale.heightOf(sought.levels.get(0).number()) == 0 && guesses < 100; guesses++) {
                int guess = scale.numberAt(sought.start);
                chapters.stream()
                        .filter(chapter -> chapter.levels.get(0).number() <= guess + 10
                                && chapter.levels.get(0).number() + chapter.levels.size() > guess - 10)
                        .forEach(scale::note);
            }
            most = Math.max(most, guesses);
        }
        return most;
    }

    /** {@code length} gives a chapter's length by its first level. */
    private static List<Chapter> chapters(IntUnaryOperator length) {
        List<Object> listed = new ArrayList<>();
        for (int first = 1; first <= LEVELS; first += length.applyAsInt(first)) {
            List<?> levels = IntStream.range(first, first + length.applyAsInt(first))
                    .mapToObj(number -> Map.of("number", number))
                    .toList();
            listed.add(Map.of("position", listed.size() + 1, "levels", levels));
        }
        return Chapter.allOf(new LevelMap().chapters(listed), false);
    }
}
