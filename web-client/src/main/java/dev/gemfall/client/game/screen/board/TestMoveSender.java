package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.rules.match.MatchInput;
import java.util.Map;
import java.util.function.Consumer;

/** An admin's test sends nothing, and its boosters cost nothing. */
record TestMoveSender(BoardView board) implements MoveSender {

    @Override
    public void spend(MatchInput input, Map<String, Object> sent, Consumer<Boolean> then) {
        then.accept(true);
        board.play(tick -> input);
    }
}
