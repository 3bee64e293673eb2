package dev.gemfall.client.shared.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class PlayClockTest {
    private final FakePlatform fake = new FakePlatform();

    @Test
    void itCountsOnlyWhileItRuns() {
        PlayClock clock = new PlayClock(fake, game("{seconds: 10}"));
        fake.pass(3);
        clock.setRunning(true);
        fake.pass(2.5);
        clock.setRunning(false);
        fake.pass(60);

        assertThat(clock.tick()).isEqualTo(150);
        assertThat(clock.secondsLeft()).isEqualTo(8);
    }

    @Test
    void itNeverGivesATickAtWhichTheBoardIsStillBusy() {
        MatchGame game = game("{seconds: 10}");
        PlayClock clock = new PlayClock(fake, game);
        game.play(Hints.next(game));

        assertThat(clock.tick()).isEqualTo(15 * game.position().chain());
    }

    @Test
    void aGameWithoutATimeLimitHasNoTicks() {
        assertThat(new PlayClock(fake, game("{}")).tick()).isEqualTo(Input.NO_TICK);
    }

    private static MatchGame game(String level) {
        return MatchGame.start(MatchLevelReader.read(Trees.parse(level)), 1, Stakes.REAL, new ArrayList<>());
    }
}
