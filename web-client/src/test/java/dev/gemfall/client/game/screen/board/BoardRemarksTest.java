package dev.gemfall.client.game.screen.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BoardRemarksTest {
    private static final MatchEvent SWAP = new MatchEvent.Swapped(0, 1);
    private static final MatchEvent REST = new MatchEvent.Rested(1, Status.PLAYING);

    @Test
    void aShortChainIsPraisedOnlyNowAndThenButALongOneAlways() {
        BoardRemarks remarks = new BoardRemarks(start("{moves: 30, targetScore: 99999}"));
        List<GardenerRemark> said = new ArrayList<>();
        for (int move = 0; move < 5; move++) {
            remarks.on(SWAP);
            said.add(remarks.on(new MatchEvent.Stepped(3)));
        }

        assertThat(said).containsExactly(GardenerRemark.CHAIN, null, null, null, GardenerRemark.CHAIN);
        assertThat(remarks.on(new MatchEvent.Stepped(5))).isEqualTo(GardenerRemark.LONG_CHAIN);
    }

    @Test
    void aCombinationIsPraisedOnceAndASingleBonusIsNot() {
        BoardRemarks remarks = new BoardRemarks(start("{moves: 30, targetScore: 99999}"));
        MatchEvent combination = new MatchEvent.Blasted("flyer+flyer", 0, List.of());
        remarks.on(SWAP);

        assertThat(remarks.on(new MatchEvent.Blasted("bomb", 0, List.of()))).isNull();
        assertThat(remarks.on(combination)).isEqualTo(GardenerRemark.COMBINATION);
        assertThat(remarks.on(combination)).isNull();
    }

    @Test
    void theLastMovesGetOneWarning() {
        BoardRemarks remarks = new BoardRemarks(start("{moves: 3, targetScore: 99999}"));
        assertThat(remarks.on(REST)).isNull();
        remarks.on(SWAP);

        assertThat(remarks.on(REST)).isEqualTo(GardenerRemark.LAST_MOVES);
        assertThat(remarks.on(REST)).isNull();
    }

    @Test
    void aLossIsANearMissOnlyIfLittleWasLeft() {
        MatchGame far = afterOneMove(99_999);

        assertThat(BoardRemarks.onResult(far)).isEqualTo(GardenerRemark.LOSS);
        assertThat(BoardRemarks.onResult(afterOneMove(far.score() + 1))).isEqualTo(GardenerRemark.NEAR_MISS);
        assertThat(BoardRemarks.onResult(afterOneMove(1))).isEqualTo(GardenerRemark.NARROW_WIN);
    }

    @Test
    void starsAreCreditedToSpareMovesOnlyIfTheScoreDidNotEarnThem() {
        MatchGame quick = start("{moves: 9, targetScore: 1, stars: [99998, 99999]}");
        MatchGame high = start("{moves: 9, targetScore: 1, stars: [2, 3]}");
        quick.play(Hints.next(quick).withDraw(5));
        high.play(Hints.next(high).withDraw(5));

        assertThat(BoardRemarks.onResult(quick)).isEqualTo(GardenerRemark.SPARE_MOVES);
        assertThat(BoardRemarks.onResult(high)).isEqualTo(GardenerRemark.PERFECT_WIN);
    }

    private static MatchGame afterOneMove(int target) {
        MatchGame game = start("{moves: 1, targetScore: " + target + "}");
        int[] moves = new int[Move.MOST];
        game.listMoves(moves);
        game.play(MatchInput.of(moves[0], Input.NO_TICK));
        return game;
    }

    private static MatchGame start(String level) {
        return (MatchGame) GameSpec.of(Levels.read(Trees.parse(level)), null, 7).open(Stakes.REAL);
    }
}
