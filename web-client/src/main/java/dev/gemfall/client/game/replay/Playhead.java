package dev.gemfall.client.game.replay;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A game at some place of its recording, which can only go forwards. */
final class Playhead {
    private final List<GameRecording.Entry> entries;
    private final ReplayTimescale timescale;
    private final Game game;
    private int next;
    private int place;

    /** {@code entries} may grow; {@code game} has had those before {@code next}. */
    Playhead(List<GameRecording.Entry> entries, ReplayTimescale timescale, Game game, int next, int place) {
        this.entries = entries;
        this.timescale = timescale;
        this.game = game;
        this.next = next;
        this.place = place;
    }

    Game game() {
        return game;
    }

    int place() {
        return place;
    }

    @Nullable
    Input lastInput() {
        return next == 0 ? null : entries.get(next - 1).input();
    }

    Playhead copy() {
        return new Playhead(entries, timescale, game.copy(), next, place);
    }

    /** Hands each input on the way to {@code play}, which must play it on the game at once. */
    void moveTo(int laterPlace, Consumer<Input> play) {
        place = laterPlace;
        while (next < entries.size() && entries.get(next).place() <= place) {
            play.accept(entries.get(next++).input());
        }
        timescale.passTimeUntil(place, game, play);
    }
}
