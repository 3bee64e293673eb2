package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.Picture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeldGemsTest {
    @ParameterizedTest
    @ValueSource(strings = {"cage", "bubble"})
    void aHeldGemCannotSwapOrFallButMatchesInPlaceAndGoesWithWhatHoldsIt(String hold) {
        Picture.of("""
                0+HOLD 1 0
                _      0 2
                _      3 4
                """.replace("HOLD", hold))
                .refuses("not_swappable", it -> it.swap(0, 0, 1, 0))
                .swap(1, 1, 1, 0)
                .shows("""
                _ _ _
                _ 1 2
                _ 3 4
                """)
                .has("cleared: {'0': 3, " + hold + ": 1}");
    }

    @Test
    void aLineOfThreeCagedGemsClears() {
        Picture.of("1 2 3\n0+cage 0+cage 0+cage\n4 5 6")
                .shows("_ _ _\n1 2 3\n4 5 6")
                .has("cleared: {'0': 3, cage: 3}");
    }

    @Test
    void aTouchLeavesACageAndABlastTakesItWithItsGem() {
        Picture.free("1+cage 2 3\n0 0 0\n# # #")
                .shows("1+cage _ _\n_ 2 3\n# # #")
                .hammer(0, 0)
                .has("cleared: {'0': 3, '1': 1, cage: 1}");
    }

    @Test
    void fallingPiecesStopOnACageAndPassBehindABubble() {
        Picture.of("""
                1      2        3
                4+cage 5+bubble 6+bubble
                _      _        1+bubble
                _      _        _
                """).shows("""
                1      _        _
                4+cage 5+bubble 6+bubble
                _      _        1+bubble
                _      2        3
                """);
    }

    @Test
    void newGemsPassBehindABubbleAtTheTop() {
        Picture.of("# 1+bubble #\n# _ #\n# # #")
                .with("refill: true, gravity: 'slide'")
                .shows("# 1+bubble #\n# ? #\n# # #");
    }

    @Test
    void aLabelRidesOnItsGemAndGivesFiveMovesWhenThatIsDestroyed() {
        Picture.free("0+plus5 _ _\n1 _ _\n2 0 0")
                .with("moves: 2")
                .swap(0, 0, 0, 1)
                .shows("1 _ _\n0+plus5 _ _\n2 0 0")
                .has("movesLeft: 1")
                .hammer(0, 2)
                .has("movesLeft: 6, score: 70");
    }

    @Test
    void aLabelClearedByTheLastMoveSavesTheGame() {
        Picture.of("0+plus5 1 0 0\n# # # #\n2 3 2 2")
                .with("moves: 1, targetScore: 99")
                .swap(0, 0, 1, 0)
                .has("movesLeft: 5, status: 'playing'");
    }
}
