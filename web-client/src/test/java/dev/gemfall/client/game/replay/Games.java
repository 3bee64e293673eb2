package dev.gemfall.client.game.replay;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Games that the bot has played, to record. */
record Games(Game start, ReplayTimescale timescale, List<Map<String, Object>> inputs) {
    static Games board(String level) {
        return playedOut(Replay.of(Levels.read(Trees.parse(level)), 7, Stakes.REAL, List.of()), ReplayTimescale.MOVES);
    }

    static Games pool() {
        return playedOut(
                Pools.start("{duration: 120, maxObjectLevel: 2, maxProducedObjectCount: 24}", "{}", 1, 7),
                ReplayTimescale.TICKS);
    }

    GameRecording record(int count) {
        GameRecording recording = new GameRecording(start.copy(), timescale);
        recording.add(inputs.subList(0, count));
        return recording;
    }

    GameRecording recordAll() {
        return record(inputs.size());
    }

    String hashAfter(int count) {
        Game game = start.copy();
        Replay.onto(game, inputs.subList(0, count));
        return game.hash();
    }

    private static Games playedOut(Game start, ReplayTimescale timescale) {
        return new Games(
                start,
                timescale,
                Pools.playOut(start.copy(), new ArrayList<>()).stream()
                        .map(Input::toTree)
                        .toList());
    }
}
