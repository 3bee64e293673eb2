package dev.gemfall.client.game.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaybackTest implements ReplayView {
    private static final Games BOARD = Games.board("{mode: 'match', moves: 30}");
    private static final Games POOL = Games.pool();

    private final FakePlatform platform = new FakePlatform();
    private Game shown;
    private int cuts;
    private int frames;
    private boolean busy;

    @Test
    void aReplayOfEitherGameRunsToItsEndAndRestsThere() {
        for (Games game : List.of(BOARD, POOL)) {
            Playback playback = open(game.recordAll(), false);
            platform.pass(130);
            int drawn = frames;
            platform.pass(1);

            assertThat(shown.hash()).isEqualTo(game.hashAfter(game.inputs().size()));
            assertThat(playback.isPlaying()).isFalse();
            assertThat(frames).isEqualTo(drawn);
            playback.toggle();
            assertThat(shown.hash()).isEqualTo(game.start().hash());
            playback.close();
        }
    }

    @Test
    void speedAndPauseSetHowFastAPoolGoes() {
        Playback playback = open(POOL.recordAll(), false);
        platform.pass(2);
        assertThat(playback.place()).isBetween(118, 120);

        playback.nextSpeed();
        platform.pass(2);
        assertThat(playback.place()).isBetween(356, 362);

        playback.toggle();
        platform.pass(2);
        assertThat(playback.place()).isBetween(356, 362);
    }

    @Test
    void stepsGoBothWaysAndStopAtTheEnds() {
        Playback playback = open(BOARD.recordAll(), false);
        playback.step(-1);
        playback.step(1);
        playback.step(1);
        assertThat(cuts).as("a step forward is animated").isEqualTo(1);
        playback.step(-1);
        platform.pass(5);
        assertThat(shown.hash()).isEqualTo(BOARD.hashAfter(1));

        playback.seek(1000);
        playback.step(1);
        assertThat(shown.hash()).isEqualTo(BOARD.hashAfter(30));
    }

    @Test
    void theNextMoveWaitsForTheLastToShow() {
        Playback playback = open(BOARD.recordAll(), false);
        busy = true;
        platform.pass(5);
        assertThat(playback.place()).isZero();

        busy = false;
        platform.pass(0.6);
        assertThat(playback.place()).isEqualTo(1);
    }

    @Test
    void aLiveMoveShowsAtOnceAndAWatcherWhoIsFarBehindJumps() {
        Playback playback = open(BOARD.record(3), true);
        platform.pass(1);
        playback.extend(BOARD.inputs().subList(3, 4), true);
        platform.pass(0.05);
        assertThat(shown.hash()).isEqualTo(BOARD.hashAfter(4));
        assertThat(cuts).isEqualTo(1);

        playback.extend(BOARD.inputs().subList(4, 20), true);
        platform.pass(0.05);
        assertThat(shown.hash()).isEqualTo(BOARD.hashAfter(20));
        assertThat(cuts).isEqualTo(2);
    }

    @Test
    void aWatcherCanLookBackWhileTheGameGoesOnAndThenCatchUp() {
        Playback playback = open(BOARD.record(5), true);
        playback.seek(2);
        playback.extend(BOARD.inputs().subList(5, 20), true);
        platform.pass(1);
        assertThat(playback.place()).isEqualTo(2);
        assertThat(playback.isLive()).isFalse();

        playback.goLive();
        assertThat(shown.hash()).isEqualTo(BOARD.hashAfter(20));
        playback.extend(List.of(), false);
        platform.pass(1);
        assertThat(playback.isPlaying()).isFalse();
    }

    @Test
    void aLivePoolNeverStallsThoughItsInputsComeUnevenly() {
        Playback playback = open(POOL.record(0), true);
        List<Integer> advances = new ArrayList<>();
        int second = 0;
        for (int tenth = 0; tenth < 200; tenth++) {
            if (tenth % 20 == 0 || tenth % 20 == 14) {
                playback.extend(List.of(new PoolInput.Wait(60 * ++second).toTree()), true);
            }
            int before = playback.place();
            platform.pass(0.1);
            advances.add(playback.place() - before);
        }

        assertThat(advances.subList(10, 200))
                .allSatisfy(ticks -> assertThat(ticks).isBetween(5, 7));
        assertThat(cuts).isEqualTo(1);
    }

    private Playback open(GameRecording recording, boolean growing) {
        return new Playback(recording, growing, this, platform, () -> frames++);
    }

    @Override
    public void cutTo(Game game) {
        shown = game;
        cuts++;
    }

    @Override
    public void play(Input input) {
        shown.play(input);
    }

    @Override
    public boolean isBusy() {
        return busy;
    }

    @Override
    public boolean draw(double seconds, double speed, double between) {
        return false;
    }
}
