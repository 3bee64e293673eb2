package dev.gemfall.client.game.screen.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChapterTest {
    private static final LevelMap MAP = new LevelMap(new JsonValue(Trees.parse("""
            {levelCount: 4, chapterCount: 3, endlessUnlocked: true, chapters: [
              {position: 1, name: '', levels: [{id: 'a', number: 1, stars: 1, unlocked: true}]},
              {position: 2, name: 'Pond', levels: [{id: 'b', number: 2, stars: 3, unlocked: true}, {id: 'c', number: 3, stars: 2}]},
              {position: 3, name: 'Woods', levels: [{id: 'd', number: 4}]}]}""")));

    @Test
    void aChapterCountsItsStars() {
        assertThat(Chapter.allOf(MAP, false))
                .extracting(chapter -> chapter.name, Chapter::starsWon, Chapter::starsInAll, Chapter::isReached)
                .containsExactly(tuple("", 1, 3, true), tuple("Pond", 5, 6, true), tuple("Woods", 0, 3, false));
    }

    @Test
    void onlyAWinOfItsLastLevelCompletesAChapter() {
        List<Chapter> chapters = Chapter.allOf(MAP, false);

        assertThat(List.of("a", "b", "c", "d"))
                .filteredOn(level -> chapters.stream().anyMatch(chapter -> chapter.isCompletedBy(level)))
                .containsExactly("c");
    }

    @Test
    void eachChapterStartsWhereTheLastEndedAndEndlessRoundsComeLast() {
        List<Chapter> chapters = Chapter.allOf(MAP, true);

        assertThat(chapters.get(1).start).isEqualTo(chapters.get(0).end());
        assertThat(chapters.get(2).start).isEqualTo(chapters.get(1).end());
        assertThat(chapters.get(2).end()).isEqualTo(new MapScale(3, 5).end());
        assertThat(chapters.get(2).levels).extracting(MapLevel::id).containsExactly("d", "endless");
    }

    @Test
    void theRoadsOfChaptersOfAnyLengthMeet() {
        for (int stops = 1; stops <= 100; stops++) {
            ChapterRoad road = new ChapterRoad(stops);

            assertThat(road.x(road.length())).isCloseTo(road.x(0), within(0.01));
        }
    }
}
