package dev.gemfall.client.shared.board.sound;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelSoundsAndMessagesTest {
    private static final String CHAIN_OF_TWO =
            "deal: false, refill: false, shuffleWhenStuck: false, tiles: ['1 _ _', '0 _ _', '4 0 _', '0 1 1']";

    private final FakePlatform fake = new FakePlatform();
    private final List<String> messages = new ArrayList<>();

    @Test
    void theUsualMessagesCarryTheGemsAndThePointsOfEachClear() {
        play(CHAIN_OF_TWO + ", targetScore: 90", "{type: 'swap', from: [1, 2], to: [0, 2]}");
        assertThat(messages).containsExactly("Match 3", "Score 30", "Match 3", "Score 60", "Level Complete null");
    }

    @Test
    void aLevelNamesItsOwnMessagesOrSilencesThem() {
        play(
                CHAIN_OF_TWO
                        + ", moves: 1, matchMessage: '', scoreMessage: '', chainMessage: 'Chain', settledMessage: 'Still'",
                "{type: 'swap', from: [1, 2], to: [0, 2]}");
        assertThat(messages).containsExactly("Chain 2", "Still 2", "Out of Moves null");
    }

    @Test
    void aShuffleHasItsMessageAndSound() {
        play("shuffleMessage: 'Mixed'", "{type: 'shuffle'}");
        assertThat(messages).containsExactly("Mixed null");
        assertThat(fake.files).containsExactly("skin/shuffle.wav");
    }

    @Test
    void aLevelsOwnSoundPlaysIfTheSkinHasIt() {
        play(
                CHAIN_OF_TWO + ", targetScore: 90, swapSound: 'Sounds/own.wav', winSound: 'Sounds/missing.wav'",
                "{type: 'swap', from: [1, 2], to: [0, 2]}");
        assertThat(fake.files).containsExactly("skin/own.wav", "skin/win.wav");
    }

    @Test
    void thePitchRisesAlongAChain() {
        play(CHAIN_OF_TWO, "{type: 'swap', from: [1, 2], to: [0, 2]}");
        assertThat(fake.tones).extracting(tone -> Math.round(tone.from())).containsExactly(440L, 494L);
    }

    private void play(String keys, String input) {
        Skin skin = new Skin(new JsonValue(Trees.parse("""
                {sounds: {swap: 'swap.wav', shuffle: 'shuffle.wav', win: 'win.wav', 'Sounds/own.wav': 'own.wav',
                          match: [{wave: 'sine', from: 440, length: 1, gain: 1}]}}""")));
        MatchGame game = MatchGame.start(
                MatchLevelReader.read(Trees.parse("{" + keys + "}")), 1, Stakes.PRACTICE, new ArrayList<>());
        LevelSoundsAndMessages commentary = new LevelSoundsAndMessages(
                game.level().presentation(),
                new SoundPlayer(skin, fake.platform()),
                (name, data) -> messages.add(name + " " + data));
        List<Event> events = new ArrayList<>();
        game.play(game.readInput(Trees.parse(input)), events);
        for (Event event : events) {
            commentary.show((MatchEvent) event);
            fake.pass(0.1);
        }
    }
}
