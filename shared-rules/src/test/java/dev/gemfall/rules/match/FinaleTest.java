package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FinaleTest {
    private static final String BOARD = """
            0 1 0 0 #
            # # # # #
            2 3 4 5 6
            3 4 5 6 2
            """;

    @Test
    void spareMovesBecomeRocketsThatFireForScoreAlone() {
        Picture board = won("moves: 4")
                .swap(0, 0, 1, 0)
                .has("status: 'won', movesLeft: 0, swaps: 1, chain: 1, cleared: {'0': 3}");

        assertThat(board.blasts()).hasSize(3).isSubsetOf("rocket-h", "rocket-v");
        assertThat(board.game().score()).isGreaterThan(30);
    }

    @Test
    void eachFiveSpareSecondsBecomeARocket() {
        assertThat(won("seconds: 15")
                        .play("type: 'swap', from: [0, 0], to: [1, 0], tick: 1")
                        .blasts())
                .hasSize(2);
    }

    @Test
    void bonusesLeftFireTooAndTheirScoreCountsForStarsButTheirCoinsAndLabelsForNothing() {
        Picture board = won("moves: 1, stars: [40, 50]")
                .tiles("0 1 0 0\n# # # #\nrocket-h coin 2+plus5 3")
                .swap(0, 0, 1, 0);

        board.has("score: 50, stars: 3, movesLeft: 0, cleared: {'0': 3}");
        assertThat(board.game().coins()).isZero();
    }

    @Test
    void withoutBonusesThereIsNoFinale() {
        won("moves: 4, bonuses: false").swap(0, 0, 1, 0).has("movesLeft: 3, score: 30");
    }

    @Test
    void aFinaleIsBounded() {
        Picture board = Picture.level("bonuses: true, moves: 2000000000, targetScore: 1")
                .playHint()
                .has("status: 'won'");
        assertThat(board.events("finale")).singleElement().extracting("rockets").isEqualTo(100);
    }

    private static Picture won(String keys) {
        return Picture.of(BOARD).with("bonuses: true, collect: '0:3'").with(keys);
    }
}
