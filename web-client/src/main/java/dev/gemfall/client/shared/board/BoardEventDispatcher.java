package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.board.sound.LevelSoundsAndMessages;
import dev.gemfall.client.shared.board.sound.PieceSounds;
import dev.gemfall.client.shared.board.sound.ScreenReaderBoard;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.event.MatchEvent;
import dev.gemfall.rules.match.level.LevelPresentation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what happens on a board: in sounds, in words for a screen reader, in the level's messages, and to its host. */
final class BoardEventDispatcher implements BoardInputRunner.Listener {
    private final Element root;
    private final MatchGame game;
    private final Theme theme;
    private final ScreenReaderBoard spoken;
    private final BoardHost host;
    private final LevelSoundsAndMessages commentary;
    private final PieceSounds pieceSounds;
    private boolean inFinale;
    private boolean hushed;

    BoardEventDispatcher(Element root, MatchGame game, Theme theme, ScreenReaderBoard spoken, BoardHost host) {
        this.root = root;
        this.game = game;
        this.theme = theme;
        this.spoken = spoken;
        this.host = host;
        commentary = new LevelSoundsAndMessages(game.level().presentation(), theme.sounds(), this::send);
        pieceSounds = new PieceSounds(theme.sounds(), game.level().grid());
    }

    void setLook(LevelPresentation look) {
        commentary.setLook(look);
    }

    boolean isInFinale() {
        return inFinale;
    }

    /** A finale that is skipped would sound all at once. The ending is still heard. */
    void hushDuring(Runnable skip) {
        hushed = true;
        skip.run();
        hushed = false;
    }

    /** The cells are the same for a tap. */
    void hint(int from, int to) {
        spoken.say(theme.messages()
                .text(from == to ? "board.hintTap" : "board.hint", spoken.place(from), spoken.place(to)));
    }

    void shown(MatchEvent event) {
        inFinale = event instanceof MatchEvent.Finale || (inFinale && !(event instanceof MatchEvent.Rested));
        theme.sounds().setMuted(hushed && inFinale);
        commentary.show(event);
        pieceSounds.show(event);
        host.shown(event);
    }

    @Override
    public void played(MatchInput input, List<Event> events) {
        if (!events.isEmpty()) {
            spoken.describe(game.position().board());
            spoken.sayOutcome(events, game.position());
        }
        host.played(input);
    }

    @Override
    public void refused(Refusal refusal) {
        commentary.refused();
        spoken.say(
                theme.messages().text(refusal.reason() == Refusal.Reason.NO_MATCH ? "board.noMatch" : "board.refused"));
    }

    private void send(String message, @Nullable Integer data) {
        if (!host.sends(message, data)) {
            root.emit(message, data);
        }
    }
}
