package dev.gemfall.rules.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** In a ranked game each move takes its chance from a number that the server draws once the move is made. */
class DrawTest {
    private static final String SWAP = "type: 'swap', from: [0, 0], to: [1, 0]";
    private static final String DISCARD = "type: 'unrank', discardDraw: true";

    @Test
    void theDrawDecidesWhatFalls() {
        assertThat(IntStream.range(0, 10)
                        .mapToObj(draw -> board().play(SWAP + ", draw: " + draw).tiles())
                        .distinct())
                .hasSizeGreaterThan(7);
    }

    @Test
    void theSameDrawGivesTheSameGameWhateverTheSeedWas() {
        assertThat(board().seed(1).play(SWAP).tiles())
                .isNotEqualTo(board().seed(2).play(SWAP).tiles());

        assertThat(hash(board().seed(1).play(SWAP + ", draw: 5")))
                .isEqualTo(hash(board().seed(2).play(SWAP + ", draw: 5")));
    }

    @Test
    void anInputKeepsItsDrawWhenItIsWrittenAndReadAgain() {
        MatchGame game = board().game();
        MatchInput move = game.readInput(Trees.parse("{" + SWAP + "}"));

        for (int draw : List.of(Integer.MIN_VALUE, 0, Integer.MAX_VALUE)) {
            assertThat(move.withDraw(draw).toTree()).isEqualTo(Trees.parse("{" + SWAP + ", draw: " + draw + "}"));
            MatchInput read = game.readInput(move.withDraw(draw).toTree());
            assertThat(read.draw()).isEqualTo(draw);
            assertThat(read.withDraw(null)).isEqualTo(move);
        }
    }

    @Test
    void aDrawIsAWholeNumberOf32Bits() {
        for (String draw : List.of("'7'", "0.5", "2147483648")) {
            board().refuses("malformed_input", it -> it.play(SWAP + ", draw: " + draw));
        }
    }

    @Test
    void diceThatCanFailByChanceAreRefusedWithEveryDrawOrWithNone() {
        String dice = "type: 'booster', booster: 'dice'";
        String hardToShuffle = """
                0 0 1 0 0 1 0 0
                0 1 0 0 1 0 0 1
                1 0 0 1 0 0 1 0
                0 0 1 0 0 1 0 0
                0 1 0 0 1 0 0 1
                1 0 0 1 0 0 1 0
                0 0 1 0 0 1 0 0
                """;
        int seedThatShuffles = 1;
        int seedThatFails = 2;

        // As draws, these two seeds do what they do as seeds.
        for (String draw : List.of("", ", draw: " + seedThatShuffles, ", draw: " + seedThatFails)) {
            assertThat(Picture.free(hardToShuffle)
                            .seed(seedThatShuffles)
                            .play(dice + draw)
                            .events("shuffle"))
                    .hasSize(1);
            Picture.free(hardToShuffle).seed(seedThatFails).refuses("no_effect", it -> it.play(dice + draw));
        }
    }

    @Test
    void aWaitIgnoresItsDraw() {
        assertThat(hash(board().with("seconds: 10").play("type: 'wait', tick: 9, draw: 5")))
                .isEqualTo(hash(board().with("seconds: 10").play("type: 'wait', tick: 9")));
    }

    @Test
    void unrankLeavesTheLastDrawStanding() {
        Picture board = board().play(SWAP + ", draw: 5");
        String drawn = hash(board);

        assertThat(hash(board.play("type: 'unrank'"))).isEqualTo(drawn);
        assertThat(hash(board.play(DISCARD))).as("too late to discard").isEqualTo(drawn);
    }

    @Test
    void onlyTheDrawOfTheInputJustBeforeCanBeDiscarded() {
        Picture board = board().play(SWAP + ", draw: 5").play("type: 'wait', draw: 6");
        String drawn = hash(board);

        assertThat(hash(board.play(DISCARD))).isEqualTo(drawn);
    }

    @Test
    void aRefusedInputInBetweenDoesNotCount() {
        Picture board = board().play(SWAP + ", draw: 5")
                .refuses("not_a_bonus", it -> it.play("type: 'tap', at: [0, 1], draw: 6"))
                .play(DISCARD);

        assertThat(hash(board)).isEqualTo(hash(board().play(SWAP)));
    }

    @Test
    void discardingADrawTakesBackTheWinThatItBrought() {
        String goal = "targetScore: 60";
        Picture undrawn = board().with(goal).play(SWAP).has("status: 'playing'");
        Picture lucky = IntStream.range(0, 1000)
                .mapToObj(draw -> board().with(goal).play(SWAP + ", draw: " + draw))
                .filter(board -> board.game().stars() > 0)
                .findFirst()
                .orElseThrow();

        assertThat(lucky.has("status: 'won'").play(DISCARD).game().state())
                .isEqualTo(undrawn.game().state());
    }

    @Test
    void discardingTheDrawOfARewindTakesNoFurtherMoveBack() {
        Picture board = board().play(SWAP);
        String afterOneMove = hash(board);

        board.playHint().play("type: 'rewind', draw: 5").play(DISCARD);

        assertThat(hash(board)).isEqualTo(afterOneMove);
    }

    @Test
    void theSwapAndItsFirstClearAreKnownBeforeTheDraw() {
        MatchGame game = board().game();

        assertThat(game.eventsBeforeChance(game.readInput(Trees.parse("{" + SWAP + "}"))))
                .extracting(Event::toTree)
                .extracting(event -> event.get("type"))
                .startsWith("swap")
                .contains("match", "score")
                .doesNotContain("fall");
    }

    private static Picture board() {
        return Picture.free("""
                0 1 0 0
                2 3 4 5
                6 2 3 4
                """).with("refill: true");
    }

    private static String hash(Picture board) {
        return board.game().hash();
    }
}
