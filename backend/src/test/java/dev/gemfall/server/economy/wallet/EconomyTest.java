package dev.gemfall.server.economy.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.economy.wallet.Career.Habit;
import dev.gemfall.server.liveops.event.LiveEvent;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Simulated people live on the shipped levels and prices. It prints the figures of docs/designers/campaign.md. */
class EconomyTest {
    private static final int PEOPLE = Integer.getInteger("economy.people", 1);

    private final Shipped shipped;

    EconomyTest() throws IOException {
        shipped = Shipped.read();
    }

    @Test
    void theFirstHourBuysTheSecondSetAndHasNoWaitForLives() {
        for (Habit habit : List.of(Habit.SAVER, Habit.SPENDER)) {
            assertThat(careers(habit, career -> false, Duration.ofHours(1))).allSatisfy(career -> {
                assertThat(career.setsBoughtAfter()).isNotEmpty();
                assertThat(career.setsBoughtAfter().get(0)).isLessThan(Duration.ofHours(1));
                assertThat(career.waitsForLives()).isZero();
            });
        }
    }

    @Test
    void theLastSetComesWithinTenHoursButNotInAnEvening() {
        for (Habit habit : List.of(Habit.SAVER, Habit.SPENDER)) {
            assertThat(careers(habit, Career::ownsEverySet, Duration.ofHours(10)))
                    .allSatisfy(career -> {
                        assertThat(career.ownsEverySet()).as("%s", career).isTrue();
                        assertThat(career.played()).isGreaterThan(Duration.ofHours(3));
                        assertThat(career.shareOfPrizes()).isStrictlyBetween(0.0, 0.2);
                    });
        }
    }

    @Test
    void somebodyWithNoCoinsOrBoostersStillWinsEveryLevel() {
        assertThat(careers(Habit.PENNILESS, Career::hasWonEveryLevel, Duration.ofHours(24)))
                .allMatch(Career::hasWonEveryLevel);
    }

    @Test
    void noEventOpensInTheFirstTenMinutesOnTheBoard() {
        int first =
                shipped.events().stream().mapToInt(LiveEvent::fromLevel).min().orElseThrow();

        assertThat(careers(Habit.SAVER, career -> career.level() >= first, Duration.ofHours(2)))
                .allSatisfy(career -> assertThat(career.playedOnTheBoard()).isGreaterThan(Duration.ofMinutes(10)));
    }

    private List<Career> careers(Habit habit, Predicate<Career> done, Duration most) {
        List<Career> careers = IntStream.rangeClosed(1, PEOPLE)
                .mapToObj(seed -> new Career(shipped, habit, seed).playUntil(done, most))
                .toList();
        careers.forEach(System.out::println);
        return careers;
    }
}
