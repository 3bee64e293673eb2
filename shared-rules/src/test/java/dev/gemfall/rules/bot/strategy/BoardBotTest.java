package dev.gemfall.rules.bot.strategy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BoardBotTest {
    /** With all that chance decides: refills, spawns, where flyers go and where a thriving block grows. */
    private static final MatchLevel FULL_OF_CHANCE = level("""
            {gems: '0-3', bonuses: true, collect: '0:500, box:all', tiles: [
              '.+spawner . .     . . .',
              '.         . flyer . . .',
              '.         . .     . . flyer',
              '.         . .     . . .',
              'thriving  . box:3 . . box:3']}""");

    private final int[] moves = new int[Move.MOST];

    @ParameterizedTest
    @EnumSource
    void theSamePositionWithAnotherFutureGetsTheSameMove(BotStrength strength) {
        BoardBot bot = BoardBot.of(strength, FULL_OF_CHANCE, new EffortCounter());
        MatchGame game = MatchGame.start(FULL_OF_CHANCE, 1, Stakes.REAL, new ArrayList<>());
        MatchState twin = new MatchState(FULL_OF_CHANCE);
        MoveResolver twinsResolver = new MoveResolver(twin);

        for (int turn = 0; turn < 12; turn++) {
            int move = bot.choose(game.position(), moves, game.listMoves(moves), turn);
            Set<String> futures = new HashSet<>();
            for (int future = 100; future < 105; future++) {
                twinsResolver.imagine(game.position(), future);
                assertThat(bot.choose(twin, moves, twinsResolver.listMoves(moves), turn))
                        .isEqualTo(move);
                twinsResolver.move(move);
                futures.add(gemsOn(twin));
            }
            assertThat(futures).hasSizeGreaterThan(1);
            game.play(MatchInput.of(move, Input.NO_TICK));
        }
    }

    @ParameterizedTest
    @EnumSource
    void choosingChangesNothing(BotStrength strength) {
        MatchGame game = MatchGame.start(FULL_OF_CHANCE, 1, Stakes.REAL, new ArrayList<>());
        String before = game.hash();

        BoardBot.of(strength, FULL_OF_CHANCE, new EffortCounter())
                .choose(game.position(), moves, game.listMoves(moves), 0);

        assertThat(game.hash()).isEqualTo(before);
    }

    @Test
    void theHintServesTheGoal() {
        String board = "{deal: false, refill: false, tiles: ['0 1 0 0', '# # # #', '2 3 2 2'], collect: '%s'}";

        assertThat(hintOn(board.formatted("0:3"))).isEqualTo(Trees.parse("{type: 'swap', from: [0, 0], to: [1, 0]}"));
        assertThat(hintOn(board.formatted("2:3"))).isEqualTo(Trees.parse("{type: 'swap', from: [0, 2], to: [1, 2]}"));
    }

    @Test
    void theHintSeesAChainOfTheGemsInSight() {
        assertThat(hintOn("""
                {deal: false, refill: false, collect: '1:3', tiles: [
                  '_ 1 1 _ # _ _ _ _',
                  '0 1 0 0 # 2 3 2 2',
                  '# # # # # # # # #']}""")).isEqualTo(Trees.parse("{type: 'swap', from: [0, 1], to: [1, 1]}"));
    }

    @Test
    void eachBotWinsMoreThanTheOneBefore() {
        DifficultyRater rater = new DifficultyRater(Levels.read(
                Trees.parse("{columns: 7, rows: 7, gems: '0-4', bonuses: true, moves: 8, collect: '0:24, 1:24'}")));

        assertThat(rater.play(BotStrength.GREEDY, 200).winRateLow())
                .isGreaterThan(rater.play(BotStrength.RANDOM, 200).winRateHigh());
        assertThat(rater.play(BotStrength.LOOKAHEAD, 100).winRate())
                .isGreaterThan(rater.play(BotStrength.GREEDY, 200).winRateHigh());
    }

    private static MatchLevel level(String document) {
        return MatchLevelReader.read(Trees.parse(document));
    }

    private static Map<String, Object> hintOn(String document) {
        return Hints.next(MatchGame.start(level(document), 1, Stakes.REAL, new ArrayList<>()))
                .toTree();
    }

    private static String gemsOn(MatchState state) {
        StateHash hash = new StateHash();
        state.board().hashInto(hash);
        return hash.toString();
    }
}
