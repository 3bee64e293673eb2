package dev.gemfall.client.game.loading;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.replay.ReplayTimescale;
import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.State;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GameRebuilderTest {
    private final JsonValue level = new JsonValue(Trees.parse("{mode: 'match', moves: 9, targetScore: 99999}"));
    private final Game game = GameSpec.of(Levels.read(level.tree()), null, 7).open(Stakes.REAL);
    private final GameView stored =
            new GameView().rulesVersion(1).level(level).seed(7).state(new State().hash(game.hash()));

    @Test
    void aGameIsRebuiltOnlyIfItComesOutAsTheServerHasIt() {
        assertThat(GameRebuilder.rebuild(stored, new ArrayList<>()).hash()).isEqualTo(game.hash());
        assertThat(GameRebuilder.rebuild(stored.seed(8), new ArrayList<>())).isNull();
    }

    @Test
    void aGameThatNeedsNewerRulesIsNeitherPlayedNorReplayed() {
        GameView newer = stored.rulesVersion(Levels.RULES_VERSION + 1);

        assertThat(GameRebuilder.rebuild(newer, new ArrayList<>())).isNull();
        assertThat(GameRebuilder.record(newer, ReplayTimescale.MOVES)).isNull();
        assertThat(GameRebuilder.rebuild(catchUp(newer, List.of()).stored(), new ArrayList<>()))
                .isNull();
    }

    @Test
    void aKeptGameCatchesUpWithItsLaterInputsAndTheBoostersThatTheySpent() {
        Input dice = new MatchInput.Boost(Booster.DICE, null, Input.NO_TICK);
        game.play(dice);

        OpenedGame opened = catchUp(stored, List.of(dice.toTree()));

        assertThat(GameRebuilder.rebuild(opened.stored(), new ArrayList<>()).hash())
                .isEqualTo(game.hash());
        assertThat(opened.stored().sequence()).isEqualTo(1);
        assertThat(NumbersByAsset.boostersOf(opened.me()).of("dice")).isEqualTo(1);
    }

    private static OpenedGame catchUp(GameView kept, List<Object> later) {
        Profile me = new Profile().boosters(new JsonValue(Map.of("dice", 2)));
        return GameRebuilder.catchUp(new OfflineGame(kept, new LevelDetail(), me, later, false));
    }
}
