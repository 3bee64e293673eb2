package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;

/** The one line beside the board, which says what is going on. */
public final class BoardTips {
    private static final double BRIEFLY = 2;

    /** The steps of a chain that are praised, each more highly. */
    private static final List<Integer> PRAISED = List.of(3, 5, 7);

    private final Ui ui;
    private final Element element;
    private final CallbackGuard said = new CallbackGuard();
    private boolean diceRolled;
    private boolean teaching;
    private boolean inFinale;

    public BoardTips(Ui ui, Element element) {
        this.ui = ui;
        this.element = element;
    }

    void say(String words) {
        said.leave();
        teaching = false;
        element.setClass("lesson", false);
        element.setClass("praise", false);
        element.setText(words);
    }

    /** Larger, and with pictures of what it is about. */
    void teach(List<List<String>> cells, String sentence) {
        say("");
        teaching = true;
        element.setClass("lesson", true);
        Element pictures = element.add("span", "pictures");
        ui.theme().addCells(pictures, cells);
        element.add("span").setText(sentence);
    }

    public void played(MatchInput input) {
        diceRolled = input instanceof MatchInput.Boost boost && boost.booster() == Booster.DICE;
    }

    public void show(MatchEvent event) {
        inFinale = event instanceof MatchEvent.Finale || (inFinale && !(event instanceof MatchEvent.Rested));
        if (event instanceof MatchEvent.Stepped step && PRAISED.contains(step.chain()) && !teaching && !inFinale) {
            sayBriefly(ui.text("praise." + (PRAISED.indexOf(step.chain()) + 1)), BRIEFLY);
            element.setClass("praise", true);
        } else if (event instanceof MatchEvent.Laid laid && laid.why() == Laying.SHUFFLE && !diceRolled) {
            sayBriefly(ui.text("tip.shuffle"), BRIEFLY);
        } else if (event instanceof MatchEvent.Finale finale && finale.rockets() > 0) {
            say(ui.text("tip.finale"));
        } else if (event instanceof MatchEvent.Rested rest && rest.status() != Status.PLAYING) {
            say("");
        }
    }

    void sayBriefly(String words, double seconds) {
        say(words);
        ui.later(seconds, said.ifStillHere(() -> say("")));
    }
}
