package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.board.lesson.LessonCellFinder;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.board.painting.TeammateCursor;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.booster.Booster;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Teaches what a level introduces, one thing after another: a sentence, the thing lit up, and a hand that points. */
final class BoardTutorial {
    private static final int MOVES_A_LESSON = 2;

    /** A booster's lesson ends when it is used, or else when the player has clearly chosen not to. */
    private static final int MOVES_FOR_A_BOOSTER = 6;

    /** More would light up the whole board. */
    private static final int MOST_LIT = 12;

    private static final double REVEAL_PIXELS = 170;
    private static final double REVEAL_SECONDS = 1.1;

    private static final String LIGHT = "#FFF3A0";

    private final Ui ui;
    private final Element screen;
    private final MatchGame game;
    private final BoardView board;
    private final BoardTips tips;
    private final Deque<String> lessons;
    private int moves;
    private boolean begun;
    private @Nullable Booster revealed;

    BoardTutorial(Ui ui, Element screen, MatchGame game, BoardView board, BoardTips tips, List<String> lessons) {
        this.ui = ui;
        this.screen = screen;
        this.game = game;
        this.board = board;
        this.tips = tips;
        this.lessons = new ArrayDeque<>(lessons);
        // A game that is taken up again goes on with the lessons that were still to come.
        int made = game.position().limit().swaps();
        begun = made > 0;
        for (moves = made; isTeaching() && moves >= movesFor(this.lessons.element()); ) {
            moves -= movesFor(this.lessons.remove());
        }
    }

    boolean isTeaching() {
        return !lessons.isEmpty();
    }

    /** Whether a clock should wait for the player to read the first lesson and make a move. */
    boolean holdsTheClock() {
        return !begun && !lessons.isEmpty();
    }

    /** The board has come to rest. */
    void rested() {
        String lesson = lessons.peek();
        if (lesson == null || game.status() != Status.PLAYING || board.isBusy()) {
            return;
        }
        if (lesson.equals(KindCatalogue.GEM.word()) && moves > 0) {
            // Who has made one match needs to hear what matches are for.
            tips.teach(Mood.TEACH, List.of(List.of("trophy")), ui.text("tip.goals"));
            pointAt(".hud .goal");
            return;
        }
        Booster booster = LessonCellFinder.boosterOf(lesson);
        explain(lesson, booster != null);
        List<Integer> cells = LessonCellFinder.cellsOf(lesson, game.position().board());
        List<TeammateCursor> marks = Lists.map(cells, cell -> new TeammateCursor(cell, LIGHT, false));
        MatchInput firing = moves == 0
                ? null
                : LessonCellFinder.firing(lesson, game.position().board());
        board.setMarks((moves == 0 || firing != null) && cells.size() <= MOST_LIT ? marks : List.of());
        if (booster == Booster.EXTRA || lesson.equals("seconds")) {
            pointAt(".moves");
        } else if (booster != null) {
            reveal(booster);
        } else if (firing != null) {
            board.showMove(firing);
        } else {
            board.showMove(LessonCellFinder.moveAbout(lesson, game));
        }
    }

    void played(MatchInput input) {
        String lesson = lessons.peek();
        if (lesson != null && input.beginsPlay() && !(input instanceof MatchInput.Command)) {
            begun = true;
            stopPointing();
            board.setMarks(List.of());
            if (++moves >= movesFor(lesson) || lesson.equals(input.spends())) {
                lessons.remove();
                moves = 0;
                tips.say("");
            }
        }
    }

    private void explain(String lesson, boolean ofBooster) {
        String sentence = ui.text("lesson." + lesson);
        if (lesson.equals(KindCatalogue.GEM.word())) {
            tips.teach(Mood.WAVE, LessonPictures.of(lesson), ui.text("gardener.welcome", sentence));
        } else if (ofBooster) {
            tips.teach(Mood.WOW, LessonPictures.of(lesson), ui.text("booster.new", sentence));
        } else {
            tips.teach(Mood.TEACH, LessonPictures.of(lesson), sentence);
        }
    }

    /** The player has found the button. */
    void stopPointing() {
        screen.findAll(".pointing").forEach(Element::remove);
    }

    /** A combination is gone with the move that fires it. */
    private static int movesFor(String lesson) {
        Booster booster = LessonCellFinder.boosterOf(lesson);
        if (booster != null && booster != Booster.EXTRA) {
            return MOVES_FOR_A_BOOSTER;
        }
        return lesson.contains("+") ? 1 : MOVES_A_LESSON;
    }

    /** The first time, a new booster shows large in the middle of the board, and then flies to its button. */
    private void reveal(Booster booster) {
        String button = ".booster." + booster.word();
        if (revealed == booster || moves > 0) {
            pointAt(button);
            return;
        }
        revealed = booster;
        Rectangle box = screen.find(".board").bounds();
        double left = box.x() + (box.width() - REVEAL_PIXELS) / 2;
        double top = box.y() + (box.height() - REVEAL_PIXELS) / 2;
        Rectangle large = new Rectangle(left, top, REVEAL_PIXELS, REVEAL_PIXELS);
        screen.setClass("revealing", true);
        screen.find(button).setClass("arriving", true);
        ui.theme().sounds().play("purchase");
        ui.theme().fly(booster.word(), screen, large, screen.find(button + " img"), REVEAL_SECONDS, () -> {
            screen.setClass("revealing", false);
            screen.find(button).setClass("arriving", false);
            screen.find(button).replayClass("bump");
            if (booster.word().equals(lessons.peek())
                    && screen.findAll("[aria-pressed=true]").isEmpty()) {
                pointAt(button);
            }
        });
    }

    private void pointAt(String selector) {
        stopPointing();
        ui.theme().addSprite(screen.find(selector), "hand", "pointing");
    }
}
