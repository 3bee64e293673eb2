package dev.gemfall.rules.match;

import org.junit.jupiter.api.Test;

class TimedLevelTest {
    private static final String FIRST = "type: 'swap', from: [0, 0], to: [1, 0]";
    private static final String SECOND = "type: 'swap', from: [0, 2], to: [1, 2]";

    private final Picture board = Picture.of("0 1 0 0\n# # # #\n2+plus5 3 2 2").with("seconds: 10, targetScore: 60");

    @Test
    void everyInputNeedsItsTick() {
        board.has("movesLeft: -1, clock: {tick: 0, readyAt: 0, deadline: 600}")
                .refuses("tick_missing", it -> it.play(FIRST));
    }

    @Test
    void aMoveOccupiesFifteenTicksForEachStepOfItsChain() {
        board.play(FIRST + ", tick: 100")
                .refuses("too_soon", it -> it.play(SECOND + ", tick: 114"))
                .play(SECOND + ", tick: 115")
                .has("status: 'won'");
        Picture.free("1 _ _\n0 _ _\n4 0 _\n0 1 1")
                .with("seconds: 10")
                .play("type: 'swap', from: [1, 2], to: [0, 2], tick: 7")
                .has("clock: {tick: 7, readyAt: 37, deadline: 600}");
    }

    @Test
    void aMoveWithADrawOccupiesTheBoardForAsLongAsItTakesToShow() {
        board.with("swapTime: 0.25, clearTime: 0.5, fallTime: 0.25")
                .play(FIRST + ", tick: 100, draw: 5")
                .refuses("too_soon", it -> it.play(SECOND + ", tick: 159, draw: 6"))
                .play(SECOND + ", tick: 160, draw: 6")
                .has("status: 'won'");

        Picture.free("1 _ _\n0 _ _\n4 0 _\n0 1 1")
                .with("seconds: 10, swapTime: 0.25, clearTime: 0.5, fallTime: 0.25")
                .play("type: 'swap', from: [1, 2], to: [0, 2], tick: 7, draw: 5")
                .has("clock: {tick: 7, readyAt: 112, deadline: 600}");
    }

    @Test
    void aBoosterWithADrawShowsNoSwap() {
        board.with("swapTime: 0.25, clearTime: 0.5, fallTime: 0.25")
                .play("type: 'booster', booster: 'hammer', at: [3, 0], tick: 100, draw: 5")
                .has("clock: {tick: 100, readyAt: 145, deadline: 600}");
    }

    @Test
    void aQuickShowMakesNoMoveQuickerThanItsChain() {
        board.with("swapTime: 0, clearTime: 0, fallTime: 0")
                .play(FIRST + ", tick: 100, draw: 5")
                .has("clock: {tick: 100, readyAt: 115, deadline: 600}");
    }

    @Test
    void aSlowShowHoldsUpNoMoveWithoutADraw() {
        board.with("targetScore: 900, onlyMatchingSwaps: false, swapTime: 0.25, clearTime: 0.5, fallTime: 0.25")
                .play("type: 'swap', from: [2, 2], to: [3, 2], tick: 0, draw: 5")
                .play(FIRST + ", tick: 100")
                .has("clock: {tick: 100, readyAt: 115, deadline: 600}");
    }

    @Test
    void aWaitAtTheDeadlineLosesAndAMoveThenIsTooLate() {
        board.play("type: 'wait', tick: 599")
                .has("status: 'playing'")
                .refuses("time_up", it -> it.play(FIRST + ", tick: 600"))
                .play("type: 'wait', tick: 600")
                .has("status: 'lost'");
    }

    @Test
    void aMoveMadeInTimeCountsEvenIfItEndsAfterTheDeadline() {
        board.with("targetScore: 30").play(FIRST + ", tick: 599").has("status: 'won'");
    }

    @Test
    void aMoveThatEndsAfterTheDeadlineWithoutWinningLoses() {
        board.play(FIRST + ", tick: 590").has("status: 'lost'");
    }

    @Test
    void aLabelGivesFiveSeconds() {
        board.play(SECOND + ", tick: 599").has("status: 'playing', clock: {tick: 599, readyAt: 614, deadline: 900}");
    }

    @Test
    void extraGivesThirtySecondsFromWhenItIsUsed() {
        board.play("type: 'wait', tick: 600")
                .play("type: 'booster', booster: 'extra', tick: 1000")
                .has("status: 'playing', clock: {tick: 1000, readyAt: 1000, deadline: 2800}");
    }
}
