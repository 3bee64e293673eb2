package dev.gemfall.client.shared.board.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LessonCellFinderTest {
    @Test
    void aLessonsHandShowsTheMoveThatHitsItsObstacleThoughAnotherDoesMoreForTheGoal() {
        MatchLevel level = level("""
                {gems: '0-4', moves: 9, collect: '1:30', deal: false, refill: false,
                 tiles: ['1 1 2 1 3', '2 3 1 4 2', '3 4 2 3 4', '4 2 3 0 2', 'box 0 0 4 3']}""");
        MatchGame game = MatchGame.start(level, 1, Stakes.REAL, new ArrayList<>());

        assertThat(clearedBy("box", game.copy())).contains("box");
        assertThat(clearedBy("gem", game.copy())).doesNotContain("box");
    }

    @Test
    void theCombinationThatTheCiderBarrelTeachesMovesItsGoal() throws IOException {
        MatchLevel level = level(Files.readString(Path.of("../db/content/levels/14-cider-barrel.json")));

        assertThat(clearedBy("rocket+bomb", MatchGame.start(level, 1, Stakes.REAL, new ArrayList<>())))
                .filteredOn("box"::equals)
                .hasSizeGreaterThanOrEqualTo(10);
    }

    @Test
    void aBoardIsExplainedByALessonForEachThingOnIt() {
        MatchLevel level = level("""
                {tiles: ['box . . .', '. cage . .', '. . vase .', '. . . grass'], separators: [[[1, 0], [2, 0]]]}""");

        assertThat(LessonCellFinder.lessonsFor(level))
                .containsExactlyInAnyOrder("box", "cage", "vase", "grass", "separators");
    }

    private static MatchLevel level(String document) {
        return MatchLevelReader.read(Trees.parse(document));
    }

    private static List<String> clearedBy(String lesson, MatchGame game) {
        List<Event> events = new ArrayList<>();
        game.play(LessonCellFinder.moveAbout(lesson, game), events);
        return events.stream()
                .filter(MatchEvent.Counted.class::isInstance)
                .map(event -> ((MatchEvent.Counted) event).word())
                .toList();
    }
}
