package dev.gemfall.client.screen;

import dev.gemfall.client.match.BoardView;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The one line of advice beside the board: a level's lessons, a move apart, and what is going on. */
final class Tips {
    private static final double BRIEFLY = 2;

    private final App app;
    private final Element element;
    private final BoardView board;
    private final Deque<String> lessons;
    private boolean started;
    private boolean shuffleAsked;
    private int said;

    Tips(App app, Element element, BoardView board, List<String> lessons) {
        this.app = app;
        this.element = element;
        this.board = board;
        this.lessons = new ArrayDeque<>(lessons);
    }

    void say(String words) {
        said++;
        element.setText(words);
    }

    void played(MatchInput input) {
        shuffleAsked = (input instanceof MatchInput.Boost boost && boost.booster() == Booster.DICE)
                || (input instanceof MatchInput.Command command && command.verb() == MatchInput.Verb.SHUFFLE);
        if (!(input instanceof MatchInput.Command)) {
            sayNextLesson();
        }
    }

    void show(MatchEvent event) {
        if (event instanceof MatchEvent.Laid laid && laid.why() == Laying.SHUFFLE && !shuffleAsked) {
            sayBriefly("tip.shuffle");
        } else if (event instanceof MatchEvent.Finale finale && finale.rockets() > 0) {
            say(app.text("tip.finale"));
        } else if (event instanceof MatchEvent.Rested rest && rest.status() != Status.PLAYING) {
            say("");
        } else if (event instanceof MatchEvent.Rested && !started) {
            started = true;
            if (!lessons.isEmpty()) {
                board.showHint();
                sayNextLesson();
            }
        }
    }

    private void sayNextLesson() {
        say(lessons.isEmpty() ? "" : app.text("lesson." + lessons.remove()));
    }

    private void sayBriefly(String key) {
        say(app.text(key));
        int mine = said;
        app.later(BRIEFLY, () -> {
            if (mine == said) {
                say("");
            }
        });
    }
}
