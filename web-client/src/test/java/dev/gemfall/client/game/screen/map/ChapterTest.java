package dev.gemfall.client.game.screen.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChapterTest {
    @Test
    void aLevelThatNamesNoChapterStaysInTheOneBefore() {
        JsonValue map = new JsonValue(Trees.parse("""
                {levels: [{stars: 1, unlocked: true}, {chapter: 'Pond', stars: 3, unlocked: true}, {stars: 2},
                  {chapter: 'Pond'}, {chapter: 'Woods'}]}"""));

        assertThat(Chapter.split(map.list("levels", LevelSummary::new)))
                .extracting(Chapter::name, Chapter::starsWon, Chapter::starsInAll, Chapter::isReached)
                .containsExactly(tuple("", 1, 3, true), tuple("Pond", 5, 9, true), tuple("Woods", 0, 3, false));
    }

    @Test
    void onlyAWinOfItsLastLevelCompletesAChapter() {
        JsonValue map = new JsonValue(Trees.parse("""
                {levels: [{id: 'a', stars: 1}, {id: 'b', chapter: 'Pond', stars: 3}, {id: 'c', stars: 2},
                  {id: 'd', chapter: 'Woods'}]}"""));
        List<Chapter> chapters = Chapter.split(map.list("levels", LevelSummary::new));

        assertThat(List.of("a", "b", "c", "d"))
                .filteredOn(level -> chapters.stream().anyMatch(chapter -> chapter.isCompletedBy(level)))
                .containsExactly("c");
    }

    @Test
    void theRoadsOfChaptersOfAnyLengthMeet() {
        for (int stops = 1; stops <= 100; stops++) {
            ChapterRoad road = new ChapterRoad(stops);

            assertThat(road.x(road.length())).isCloseTo(road.x(0), within(0.01));
        }
    }
}
