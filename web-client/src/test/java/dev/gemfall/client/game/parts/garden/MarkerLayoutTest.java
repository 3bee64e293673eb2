package dev.gemfall.client.game.parts.garden;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.client.game.parts.garden.MarkerLayout.Obstacle;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkerLayoutTest {
    private static final Rectangle SMALL_PHONE = new Rectangle(6, 76, 308, 406);
    private static final Rectangle RUIN = new Rectangle(20, 200, 140, 130);
    private static final Rectangle AT_ITS_FOOT = marker(40, 295);

    @Test
    void aMarkerThatHasRoomStaysWhereItIsWanted() {
        assertThat(new MarkerLayout(SMALL_PHONE).place(AT_ITS_FOOT, RUIN, List.of()))
                .isEqualTo(AT_ITS_FOOT);
    }

    @Test
    void aMarkerKeepsOffABuiltPieceAndOnItsOwnRuin() {
        Rectangle built = new Rectangle(0, 315, 200, 130);

        Rectangle place = new MarkerLayout(SMALL_PHONE).place(AT_ITS_FOOT, RUIN, List.of(Obstacle.built(built)));

        assertThat(MarkerLayout.overlap(place, built)).isZero();
        assertThat(MarkerLayout.overlap(place, RUIN)).isCloseTo(100 * 44, within(1.0));
    }

    @Test
    void twoMarkersEndInsideAndApartWhereverTheirPieceLies() {
        for (int x = 0; x < 200; x += 20) {
            for (int y = 60; y < 400; y += 20) {
                Rectangle piece = new Rectangle(x, y, 120, 110);
                Rectangle wanted = marker(x + 10, y + 75);
                MarkerLayout layout = new MarkerLayout(SMALL_PHONE);
                Rectangle one = layout.place(wanted, piece, List.of());
                Rectangle other = layout.place(wanted, piece, List.of());

                assertThat(List.of(one, other)).allSatisfy(place -> {
                    assertThat(place.x()).isBetween(6.0, 214.0);
                    assertThat(place.y()).isBetween(76.0, 438.0);
                });
                assertThat(MarkerLayout.overlap(one, other)).as("%s", piece).isZero();
            }
        }
    }

    @Test
    void aPhoneShowsTheWholeStageAndAVeryWideScreenNoGapBesideTheBackdrop() {
        assertThat(new Stage(390, 720).inWindow(new Rectangle(0, 0, 600, 1000)))
                .isEqualTo(new Rectangle(0, 35, 390, 650));
        assertThat(new Stage(3000, 1000).scale()).isEqualTo(1.5);
    }

    private static Rectangle marker(double x, double y) {
        return new Rectangle(x, y, 100, 44);
    }
}
