package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;

/** The gardener's one line beside the board. A remark gives way to all else that he has to say. */
public final class BoardTips {
    private static final double BRIEFLY = 2;
    private static final double REMARK_SECONDS = 3;

    private final Ui ui;
    private final Element element;
    private final BoardRemarks remarks;
    private final CallbackGuard said = new CallbackGuard();
    private String lesson = "";
    private boolean diceRolled;
    private boolean explaining;
    private boolean inFinale;

    BoardTips(Ui ui, Element element, MatchGame game) {
        this.ui = ui;
        this.element = element;
        remarks = new BoardRemarks(game);
    }

    /** With no words he goes. */
    void say(String words) {
        if (words.isEmpty()) {
            clear();
        } else {
            explain(Mood.TEACH, words);
        }
    }

    void sayBriefly(String words, double seconds) {
        say(words);
        clearAfter(seconds);
    }

    /** With pictures of what it is about. A lesson that is showing already stays as it is. */
    void teach(Mood mood, List<List<String>> cells, String sentence) {
        if (sentence.equals(lesson)) {
            return;
        }
        Element words = explain(mood, sentence);
        lesson = sentence;
        element.setClass("lesson", true);
        Element pictures = element.add("span", "pictures");
        ui.theme().addCells(pictures, cells);
        pictures.moveBefore(words);
    }

    void remark(GardenerRemark remark) {
        if (!explaining && !inFinale) {
            clear();
            element.setClass("remark", true);
            Gardener.say(ui, element, remark);
            clearAfter(REMARK_SECONDS);
        }
    }

    public void played(MatchInput input) {
        diceRolled = input instanceof MatchInput.Boost boost && boost.booster() == Booster.DICE;
    }

    void show(MatchEvent event) {
        inFinale = event instanceof MatchEvent.Finale || (inFinale && !(event instanceof MatchEvent.Rested));
        GardenerRemark remark = remarks.on(event);
        if (remark != null) {
            remark(remark);
        } else if (event instanceof MatchEvent.Laid laid && laid.why() == Laying.SHUFFLE && !diceRolled) {
            sayBriefly(ui.text("tip.shuffle"), BRIEFLY);
        } else if (event instanceof MatchEvent.Finale finale && finale.rockets() > 0) {
            explain(Mood.CHEER, ui.text("tip.finale"));
        } else if (event instanceof MatchEvent.Rested rest && rest.status() != Status.PLAYING) {
            clear();
        }
    }

    private Element explain(Mood mood, String words) {
        clear();
        explaining = true;
        return Gardener.say(ui, element, mood, words);
    }

    private void clearAfter(double seconds) {
        ui.later(seconds, said.ifStillHere(this::clear));
    }

    private void clear() {
        said.leave();
        explaining = false;
        lesson = "";
        element.setAttribute("class", "tip");
        element.setText("");
    }
}
