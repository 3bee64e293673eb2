package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.replay.ReplayTimescale;
import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.State;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.RulesTooOld;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.tree.BadDocument;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rebuilds games from their records. Null means that this page's rules do not play the game as the server's do. */
final class GameRebuilder {
    private GameRebuilder() {}

    /** Adds to {@code opening} what happens before the first input. */
    static @Nullable Game rebuild(GameView stored, List<Event> opening) {
        try {
            Game game = open(stored, opening);
            Replay.onto(game, stored.inputsAsTrees());
            return isAsStored(game, stored) ? game : null;
        } catch (RulesTooOld | BadDocument | Refusal otherRules) {
            return null;
        }
    }

    static @Nullable GameRecording record(GameView stored, ReplayTimescale timescale) {
        try {
            GameRecording recording = new GameRecording(open(stored, new ArrayList<>()), timescale);
            recording.add(stored.inputsAsTrees());
            return isAsStored(recording.end(), stored) ? recording : null;
        } catch (RulesTooOld | BadDocument | Refusal otherRules) {
            return null;
        }
    }

    /** What the server will say once it has all inputs; null if they do not make a game, as when two tabs differ. */
    static @Nullable OpenedGame catchUp(OfflineGame offline) {
        try {
            Game game = open(offline.stored(), new ArrayList<>());
            List<Object> inputs = new ArrayList<>(offline.stored().inputsAsTrees());
            Replay.onto(game, inputs);
            if (!isAsStored(game, offline.stored())) {
                return null;
            }
            NumbersByAsset boosters = NumbersByAsset.boostersOf(offline.me());
            boolean ranked = offline.stored().ranked();
            for (Object tree : offline.later()) {
                Input input = game.readInput(tree);
                game.play(input);
                inputs.add(tree);
                ranked &= !input.unranks();
                String spent = input.spends();
                boosters = spent == null ? boosters : boosters.withOneLess(spent);
            }
            State state = new State().status(game.status().word()).hash(game.hash());
            GameView stored = offline.stored()
                    .inputs(inputs)
                    .sequence(inputs.size())
                    .state(state)
                    .ranked(ranked);
            return new OpenedGame(stored, offline.level(), offline.me().boosters(boosters.json()));
        } catch (RulesTooOld keptByNewerRelease) {
            // Opening it as it is tells the player that the page is outdated.
            return new OpenedGame(offline.stored(), offline.level(), offline.me());
        } catch (BadDocument | Refusal illegal) {
            return null;
        }
    }

    private static Game open(GameView stored, List<Event> opening) {
        return GameSpec.read(stored.json().tree()).open(Stakes.REAL, opening);
    }

    private static boolean isAsStored(Game game, GameView stored) {
        return game.hash().equals(stored.state().hash());
    }
}
