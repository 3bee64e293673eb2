package dev.gemfall.client.game.freeplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FreeGameTest {
    private final FakePlatform fake = new FakePlatform();
    private final Platform platform = fake.platform();
    private final Random random = new Random(7);

    @Test
    void afterAReloadEveryMoveCanStillBeTakenBack() {
        FreeGame free = FreeGame.start(platform, FreePlayOptions.USUAL, 7);
        String start = free.game().hash();
        IntStream.range(0, 200).forEach(move -> move(free, Input.NO_TICK));
        play(free, new MatchInput.Command(MatchInput.Verb.SHUFFLE, Input.NO_TICK));
        rewind(free);

        FreeGame reloaded = FreeGame.resume(platform, 8);
        assertThat(reloaded.game().hash()).isEqualTo(free.game().hash());
        IntStream.range(0, 200).forEach(move -> rewind(reloaded));

        assertThat(reloaded.game().hash()).isEqualTo(start);
        assertThat(reloaded.canRewind()).isFalse();
    }

    @Test
    void aTimedGameKeepsItsClockAndOnceOverLeavesOnlyItsRules() {
        FreePlayOptions rules = new FreePlayOptions(60, 6, 4, false);
        FreeGame free = FreeGame.start(platform, rules, 7);
        move(free, 900);
        assertThat(FreeGame.resume(platform, 8).game().position().limit().tick())
                .isEqualTo(900);

        play(free, new MatchInput.Command(MatchInput.Verb.WAIT, 3600));
        FreeGame next = FreeGame.resume(platform, 8);

        assertThat(free.game().status()).isEqualTo(Status.ENDED);
        assertThat(next.isBegun()).isFalse();
        assertThat(next.rules()).isEqualTo(rules);
    }

    @Test
    void newChoicesLeaveTheGameAsItIsAndAreKeptForTheNext() {
        FreePlayOptions small = new FreePlayOptions(0, 6, 4, false);
        FreeGame free = FreeGame.start(platform, FreePlayOptions.USUAL, 7);
        move(free, Input.NO_TICK);
        free.choose(small);
        move(free, Input.NO_TICK);

        FreeGame reloaded = FreeGame.resume(platform, 8);

        assertThat(reloaded.game().hash()).isEqualTo(free.game().hash());
        assertThat(reloaded.choices()).isEqualTo(small);
        assertThat(reloaded.hasNewChoices()).isTrue();
    }

    @Test
    void aGameWithNoMoveGivesWayToNewChoices() {
        FreePlayOptions small = new FreePlayOptions(0, 6, 4, false);
        FreeGame.start(platform, FreePlayOptions.USUAL, 7).choose(small);

        assertThat(FreeGame.resume(platform, 8).rules()).isEqualTo(small);
    }

    @ParameterizedTest
    @ValueSource(strings = {"no json", "{size: 99, colours: 5}", "{inputs: 'rewind'}", "{inputs: 'x:y 999999'}"})
    void whatIsDamagedGivesANewGame(String kept) {
        fake.put("gemfall.free", kept);

        FreeGame free = FreeGame.resume(platform, 8);

        assertThat(free.rules()).isEqualTo(FreePlayOptions.USUAL);
        assertThat(free.isBegun()).isFalse();
    }

    @Test
    void noEndlessBoardOnOfferGetsStuck() {
        for (int size : FreePlayOptions.SIZES) {
            for (int colours : FreePlayOptions.COLOURS) {
                for (boolean bonuses : List.of(false, true)) {
                    MatchGame game = FreeGame.start(platform, new FreePlayOptions(0, size, colours, bonuses), 7)
                            .game();
                    IntStream.range(0, 2000).forEach(move -> game.play(anyMove(game, Input.NO_TICK)));
                    assertThat(game.status()).isEqualTo(Status.PLAYING);
                }
            }
        }
    }

    private void move(FreeGame free, int tick) {
        play(free, anyMove(free.game(), tick));
    }

    private MatchInput anyMove(MatchGame game, int tick) {
        int[] moves = new int[Move.MOST];
        return MatchInput.of(moves[random.nextInt(game.listMoves(moves))], tick);
    }

    private static void rewind(FreeGame free) {
        assertThat(free.canRewind()).isTrue();
        play(free, new MatchInput.Command(MatchInput.Verb.REWIND, Input.NO_TICK));
    }

    private static void play(FreeGame free, MatchInput input) {
        free.game().play(input);
        free.played(input);
    }
}
