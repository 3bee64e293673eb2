package dev.gemfall.rules.match.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.testing.Campaign;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The shape of the shipped campaign, and the order in which it teaches. */
class CampaignTest {
    private static final List<String> CHAPTERS =
            List.of("Garden", "Orchard", "Pond", "Greenhouse", "Seaside", "Woods", "Snowfield", "Moonlight");
    private static final int LEVELS_IN_A_CHAPTER = 10;
    private static final int MOST_CELLS_ACROSS_A_PHONE = 9;

    private final List<MatchLevel> levels;

    CampaignTest() throws IOException {
        levels = Campaign.levels();
    }

    @Test
    void thereAreEightChaptersOfTen() {
        assertThat(levels)
                .extracting(MatchLevel::chapter)
                .containsExactlyElementsOf(CHAPTERS.stream()
                        .flatMap(chapter -> Collections.nCopies(LEVELS_IN_A_CHAPTER, chapter).stream())
                        .toList());
    }

    @Test
    void eachLevelHasANameAndAShapeOfItsOwn() {
        assertThat(levels).extracting(MatchLevel::name).doesNotContainNull().doesNotHaveDuplicates();
        assertThat(levels.stream()
                        .collect(Collectors.groupingBy(
                                CampaignTest::outline, Collectors.mapping(MatchLevel::name, Collectors.toList())))
                        .values())
                .allSatisfy(alike -> assertThat(alike).hasSize(1));
    }

    @Test
    void eachLevelFitsAPhoneAndHasANaturalLimit() {
        for (MatchLevel level : levels) {
            assertThat(level.warnings()).as(level.name()).isEmpty();
            assertThat(Math.max(level.grid().columns(), level.grid().rows()))
                    .as(level.name())
                    .isLessThanOrEqualTo(MOST_CELLS_ACROSS_A_PHONE);
            if (level.goals().seconds() == 0) {
                assertThat(level.goals().moves()).as(level.name()).isBetween(15, 35);
            }
        }
        assertThat(levels).filteredOn(level -> level.goals().seconds() > 0).hasSizeBetween(6, 10);
    }

    @Test
    void eachThingIsTaughtOnceAndNotUsedBefore() {
        List<String> taught = new ArrayList<>();
        for (MatchLevel level : levels) {
            taught.addAll(level.presentation().lessons());
            assertThat(taught).as(level.name()).containsAll(thingsIn(level));
        }
        assertThat(taught).containsExactlyInAnyOrderElementsOf(LessonNames.all());
    }

    @Test
    void onlyTheTwoRocketsShareALevel() {
        assertThat(levels)
                .extracting(level -> level.presentation().lessons())
                .filteredOn(lessons -> lessons.size() > 1)
                .containsExactly(List.of("rocket-h", "rocket-v"));
    }

    @Test
    void theFirstHintMakesTheBonusOrFiresTheCombinationThatIsTaught() {
        for (MatchLevel level : levels) {
            List<String> lessons = level.presentation().lessons();
            if (lessons.stream().anyMatch(CampaignTest::isBonusOrCombination)) {
                for (int seed = 1; seed <= 10; seed++) {
                    assertThat(shownByFirstHint(level, seed)).as(level.name()).containsAnyElementsOf(lessons);
                }
            }
        }
    }

    private static List<Integer> outline(MatchLevel level) {
        return IntStream.range(0, level.grid().rows())
                .mapToObj(level.grid()::cellsInRow)
                .toList();
    }

    private static List<String> thingsIn(MatchLevel level) {
        List<String> things = new ArrayList<>();
        level.kinds().forEach(kind -> things.add(kind.word()));
        Map.of(
                        "teleports",
                        !level.grid().teleports().isEmpty(),
                        "separators",
                        !level.grid().separators().isEmpty(),
                        "slide",
                        level.rules().slides(),
                        "seconds",
                        level.goals().seconds() > 0)
                .forEach((feature, used) -> {
                    if (used) {
                        things.add(feature);
                    }
                });
        return things;
    }

    private static boolean isBonusOrCombination(String lesson) {
        return lesson.contains("+")
                || KindCatalogue.kinds().stream()
                        .anyMatch(kind -> kind instanceof Bonus && kind.word().equals(lesson));
    }

    /** What appears and what blasts, before anything falls. */
    private static List<String> shownByFirstHint(MatchLevel level, int seed) {
        MatchGame game = MatchGame.start(level, seed, Stakes.REAL, new ArrayList<>());
        List<Event> events = new ArrayList<>();
        game.play(Hints.next(game), events);

        List<String> shown = new ArrayList<>();
        for (Event event : events) {
            if (event instanceof MatchEvent.Fell) {
                break;
            } else if (event instanceof MatchEvent.Changed change) {
                shown.add(change.now().word());
            } else if (event instanceof MatchEvent.Blasted blast) {
                shown.add(blast.name());
            }
        }
        return shown;
    }
}
