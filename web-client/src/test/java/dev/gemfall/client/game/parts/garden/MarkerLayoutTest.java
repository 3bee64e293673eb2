package dev.gemfall.client.game.parts.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.Rectangle;
import java.util.List;
import org.junit.jupiter.api.Test;

class MarkerLayoutTest {
    private static final Rectangle SMALL_PHONE = new Rectangle(8, 166, 304, 276);

    @Test
    void markersThatHaveRoomStayWhereTheyAreWanted() {
        List<Rectangle> wanted = List.of(marker(10, 170), marker(180, 300));

        assertThat(new MarkerLayout(SMALL_PHONE).arrange(wanted)).isEqualTo(wanted);
    }

    @Test
    void twoMarkersEndInsideAndApartWhereverTheyAreWanted() {
        for (int x = -60; x < 320; x += 20) {
            for (int y = 0; y < 568; y += 20) {
                List<Rectangle> places =
                        new MarkerLayout(SMALL_PHONE).arrange(List.of(marker(x, y), marker(x + 15, y - 30)));
                Rectangle one = places.get(0);
                Rectangle other = places.get(1);

                assertThat(places).allSatisfy(place -> {
                    assertThat(place.x()).isBetween(8.0, 188.0);
                    assertThat(place.y()).isBetween(166.0, 330.0);
                });
                assertThat(Math.abs(one.x() - other.x()) > 124 || Math.abs(one.y() - other.y()) > 112)
                        .as("%s", places)
                        .isTrue();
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
        return new Rectangle(x, y, 124, 112);
    }
}
