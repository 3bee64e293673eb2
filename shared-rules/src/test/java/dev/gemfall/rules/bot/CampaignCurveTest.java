package dev.gemfall.rules.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.testing.Campaign;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** How hard the shipped campaign is for the greedy bot. docs/designers/campaign.md has the bands, and how to retune. */
class CampaignCurveTest {
    /** With this many, a percentage is a count. */
    private static final int GAMES = 100;

    private static final int LEVELS_IN_A_CHAPTER = 10;
    private static final int EASY_ABOVE = 90;
    private static final int HARD_BELOW = 65;
    private static final int LEAST = 15;

    private static List<Rated> curve;

    private record Rated(MatchLevel level, int wins, int winsWithThreeStars) {
        static Rated of(MatchLevel level) {
            Playtest playtest = new BoardPlaytest(level);
            List<Integer> stars = IntStream.rangeClosed(1, GAMES)
                    .mapToObj(seed -> playtest.play(BotStrength.GREEDY, seed, false, new EffortCounter()))
                    .filter(game -> game.needed() != BotGameOutcome.NEVER)
                    .map(game -> level.goals().stars(game.score()))
                    .toList();
            return new Rated(level, stars.size(), Collections.frequency(stars, 3));
        }

        @Override
        public String toString() {
            return "%s: %d wins, %d with three stars".formatted(level.name(), wins, winsWithThreeStars);
        }
    }

    @BeforeAll
    static void rate() throws IOException {
        curve = Campaign.levels().parallelStream().map(Rated::of).toList();
    }

    @Test
    void theFirstChapterIsEasy() {
        assertThat(chapter(0)).allMatch(rated -> rated.wins() > EASY_ABOVE);
    }

    @Test
    void everyLessonIsEasy() {
        assertThat(curve)
                .filteredOn(rated -> !rated.level().presentation().lessons().isEmpty())
                .allMatch(rated -> rated.wins() > EASY_ABOVE);
    }

    @Test
    void anEasyLevelFollowsEachHardOne() {
        for (int i = 1; i < curve.size(); i++) {
            if (curve.get(i - 1).wins() < HARD_BELOW) {
                assertThat(curve.get(i).wins()).as("after " + curve.get(i - 1)).isGreaterThan(EASY_ABOVE);
            }
        }
    }

    @Test
    void eachChapterIsHarderThanTheOneBefore() {
        for (int number = 1; number < curve.size() / LEVELS_IN_A_CHAPTER; number++) {
            assertThat(winsInTheHardestThree(number))
                    .as("%s after %s", chapter(number), chapter(number - 1))
                    .isLessThan(winsInTheHardestThree(number - 1));
        }
    }

    @Test
    void noLevelIsAWallThoughTheLastIsHard() {
        assertThat(curve).allMatch(rated -> rated.wins() >= LEAST);
        assertThat(curve.get(curve.size() - 1).wins()).isLessThan(35);
    }

    @Test
    void goodPlayEarnsThreeStarsInTheFirstChapter() {
        assertThat(chapter(0)).allMatch(rated -> rated.winsWithThreeStars() >= 97);
    }

    @Test
    void threeStarsAreRareButReachedInEveryLaterLevel() {
        assertThat(curve.subList(LEVELS_IN_A_CHAPTER, curve.size()))
                .allMatch(rated -> rated.winsWithThreeStars() > 0)
                .allMatch(rated -> rated.winsWithThreeStars() * 3 <= rated.wins());
    }

    private static List<Rated> chapter(int number) {
        return curve.subList(number * LEVELS_IN_A_CHAPTER, (number + 1) * LEVELS_IN_A_CHAPTER);
    }

    private static int winsInTheHardestThree(int chapter) {
        return chapter(chapter).stream().mapToInt(Rated::wins).sorted().limit(3).sum();
    }
}
