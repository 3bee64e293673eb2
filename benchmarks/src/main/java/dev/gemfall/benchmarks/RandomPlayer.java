package dev.gemfall.benchmarks;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
import java.util.List;

/** Plays random moves through the resolver that every game uses. */
final class RandomPlayer {
    private static final int DEALS = 64;

    private final List<MatchState> deals = new ArrayList<>();
    private final MatchState state;
    private final MoveResolver resolver;
    private final int movesInAGame;
    private final Rng rng = new Rng(1);
    private final int[] moves = new int[Move.MOST];
    private int movesLeft;
    private int games;

    /** After so many moves it takes up a fresh board, so that the obstacles that it has cleared are back. */
    RandomPlayer(MatchLevel level, int movesInAGame) {
        this.movesInAGame = movesInAGame;
        for (int seed = 0; seed < DEALS; seed++) {
            deals.add(new MatchState(level));
            new MoveResolver(deals.get(seed)).start(seed);
        }
        state = new MatchState(level);
        resolver = new MoveResolver(state);
    }

    /** Lists all moves, picks one and resolves it. */
    int move() {
        if (movesLeft == 0 || state.status() != Status.PLAYING) {
            resolver.imagine(deals.get(games % DEALS), ++games);
            movesLeft = movesInAGame;
        }
        movesLeft--;
        resolver.move(moves[rng.below(resolver.listMoves(moves))]);
        return state.chain();
    }
}
