package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.api.model.CupPrize;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CupProgressTest {
    private static final List<CupPrize> PRIZES = List.of(
            new CupPrize().upTo(1).at(10),
            new CupPrize().upTo(3).at(5),
            new CupPrize().upTo(10).at(2));

    @Test
    void aPrizeNeedsBothItsPlaceAndItsPoints() {
        assertThat(Stream.of(at(1, 10), at(1, 9), at(2, 99), at(4, 99), at(1, 1), at(11, 99), at(null, 0))
                        .map(CupProgress::prizeIndex))
                .containsExactly(0, 1, 1, 2, -1, -1, -1);
    }

    @Test
    void theOutlookNamesTheNearestPrizeThatPointsAloneWouldBring() {
        assertThat(Stream.of(at(1, 1), at(1, 2), at(1, 10), at(4, 3), at(11, 99))
                        .map(cup -> cup.outlook(Fixtures.ENGLISH)))
                .containsExactly(
                        "One more point earns a prize at this place.",
                        "3 more points earn a better prize at this place.",
                        "Keep this place to win the marked prize.",
                        "Keep this place to win the marked prize.",
                        "Climb higher to win a prize.");
    }

    @Test
    void aPlayerWhoIsAloneIsNotFirstOfOne() {
        assertThat(new CupProgress(1, 1, 1, PRIZES).standing(Fixtures.ENGLISH)).isEqualTo("You lead · 1 point");
        assertThat(at(2, 4).standing(Fixtures.ENGLISH)).isEqualTo("Place 2 of 20 · 4 points");
    }

    private static CupProgress at(Integer place, int points) {
        return new CupProgress(place, 20, points, PRIZES);
    }
}
