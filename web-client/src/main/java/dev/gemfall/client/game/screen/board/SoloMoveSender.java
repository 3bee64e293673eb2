package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import java.util.Map;
import java.util.function.Consumer;

/** A player alone does not wait for the server, but for a booster. */
record SoloMoveSender(CallbackGuard scope, InputOutbox outbox, MatchGame game, BoardView board) implements MoveSender {
    @Override
    public void played(MatchInput input) {
        // A booster has been to the server before it is played.
        if (input.spends() == null) {
            outbox.add(input, game.hash());
        }
    }

    @Override
    public void spend(MatchInput input, Map<String, Object> sent, Consumer<Boolean> then) {
        outbox.addBooster(game, input, sent, scope.ifStillHere(() -> {
            then.accept(true);
            board.play(tick -> input);
        }));
    }
}
