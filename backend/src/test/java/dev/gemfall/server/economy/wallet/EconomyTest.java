package dev.gemfall.server.economy.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Input;
import dev.gemfall.server.economy.wallet.Career.Habit;
import dev.gemfall.server.liveops.event.LiveEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Simulated people live on the shipped levels and prices. It prints the figures of docs/designers/campaign.md. */
class EconomyTest {
    private static final int PEOPLE = Integer.getInteger("economy.people", 1);

    private static Shipped shipped;

    @BeforeAll
    static void read() throws IOException {
        shipped = Shipped.read();
    }

    @Test
    void theFirstHourBuysTheSecondSetAndHasNoWaitForLives() {
        assertThat(careers(Habit.SAVER, career -> false, 1)).allSatisfy(career -> {
            assertThat(career.setsBoughtAfter()).isNotEmpty();
            assertThat(career.waitsForLives()).isZero();
            assertBothGamesPayAlike(career);
        });
    }

    @Test
    void theLastSetComesWithinTenHoursButNotInAnEvening() {
        assertThat(careers(Habit.SAVER, Career::ownsEverySet, 10)).allSatisfy(career -> {
            assertThat(career.ownsEverySet()).as("%s", career).isTrue();
            assertThat(career.played()).isGreaterThan(Duration.ofHours(3));
            assertThat(career.shareOfPrizes()).isStrictlyBetween(0.0, 0.25);
            assertBothGamesPayAlike(career);
        });
    }

    @Test
    void afterTheSetsCoinsDoNotPileUpButBuySomeOfTheHelpThatIsWanted() {
        // Over so long, luck on the very hard levels halves or doubles what the board pays one person.
        List<Career> careers = careers(Math.max(3, PEOPLE), Habit.SPENDER, career -> false, 12);

        assertBothGamesPayAlike(careers.toArray(Career[]::new));
        assertThat(careers).allSatisfy(career -> {
            assertThat(career.shareOfHelpAfforded()).as("%s", career).isBetween(0.1, 0.6);
            assertThat(career.shareUnspent()).isLessThan(0.15);
        });
    }

    @Test
    void theGardenTakesOverAnHourAndIsFinishedWithinTheShippedLevels() {
        assertThat(careers(Habit.SAVER, Career::hasFinishedTheGarden, 10)).allSatisfy(career -> {
            assertThat(career.played()).isGreaterThan(Duration.ofHours(1));
            assertThat(career.hasFinishedTheGarden()).isTrue();
            assertThat(career.level()).isLessThanOrEqualTo(shipped.boards().size());
        });
    }

    @Test
    void somebodyWithNoCoinsOrBoostersStillWinsEveryLevel() {
        assertThat(careers(Habit.PENNILESS, Career::hasWonEveryLevel, 24)).allMatch(Career::hasWonEveryLevel);
    }

    @Test
    void noEventOpensInTheFirstTenMinutesOnTheBoard() {
        int first =
                shipped.events().stream().mapToInt(LiveEvent::fromLevel).min().orElseThrow();

        assertThat(careers(Habit.SAVER, career -> career.level() >= first, 2))
                .allSatisfy(career -> assertThat(career.board().played()).isGreaterThan(Duration.ofMinutes(10)));
    }

    @Test
    void anExtraCostsLessInTheShopThanOnTheLosePanel() {
        assertThat(shipped.prices().get(Input.EXTRA))
                .isLessThan(shipped.economy().priceOfExtra(0));
    }

    private static void assertBothGamesPayAlike(Career... careers) {
        double board = Stream.of(careers)
                .mapToDouble(career -> career.board().coinsAMinute())
                .sum();
        double pool = Stream.of(careers)
                .mapToDouble(career -> career.pool().coinsAMinute())
                .sum();
        assertThat(board / pool).as("%s", List.of(careers)).isBetween(1 / 1.5, 1.5);
    }

    private List<Career> careers(Habit habit, Predicate<Career> done, int mostHours) {
        return careers(PEOPLE, habit, done, mostHours);
    }

    private List<Career> careers(int people, Habit habit, Predicate<Career> done, int mostHours) {
        List<Career> careers = IntStream.rangeClosed(1, people)
                .mapToObj(seed -> new Career(shipped, habit, seed).playUntil(done, Duration.ofHours(mostHours)))
                .toList();
        careers.forEach(System.out::println);
        return careers;
    }
}
