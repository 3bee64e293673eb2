package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.GoalChip;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.event.MatchEvent;
import java.util.List;

/** Moves, goals and the score on its way to the stars. It keeps step with the animation, not with the rules. */
public final class BoardHud {
    private static final int FEW_MOVES = 5;
    private static final int FEW_SECONDS = 10;
    private static final int MOST_IN_FLIGHT = 24;

    private final Ui ui;
    private final Element screen;
    private final MatchGame game;
    private final List<GoalChip> goals;
    private final List<Integer> starScores;
    private int score;
    private int moves;
    private boolean inOpening = true;
    private boolean inFinale;
    private int inFlight;

    public BoardHud(Ui ui, Element screen, MatchGame game) {
        this.ui = ui;
        this.screen = screen;
        this.game = game;
        goals = GoalChip.addAll(ui, screen.find(".goals"), game);
        starScores = game.level().goals().starScores();
        screen.find(".meter").setHidden(starScores.isEmpty());
        screen.find(".moves span").setText(ui.text(game.position().limit().isTimed() ? "hud.time" : "hud.moves"));
        catchUp();
    }

    public void showSeconds(int seconds) {
        showLimit(Widgets.clock(seconds), seconds <= FEW_SECONDS);
    }

    public void show(MatchEvent event, BoardView board) {
        inFinale |= event instanceof MatchEvent.Finale;
        boolean becameRocket = inFinale
                && event instanceof MatchEvent.Changed change
                && PackedThing.isGem(change.was().thing())
                && PackedThing.isBonus(change.now().thing());
        if (event instanceof MatchEvent.Swapped || event instanceof MatchEvent.Tapped || becameRocket) {
            showMoves(Math.max(0, moves - 1));
        } else if (event instanceof MatchEvent.Granted grant) {
            showMoves(moves + grant.amount());
            screen.find(".moves").replayClass("bump");
        } else if (event instanceof MatchEvent.Scored scored) {
            // The points of lines painted on the board are in the score from the start.
            int points = inOpening ? 0 : scored.points();
            score += points;
            showScore(false);
            for (GoalChip goal : needing(GoalChip.SCORE)) {
                goal.take(points);
                goal.bump();
            }
        } else if (event instanceof MatchEvent.Counted counted) {
            needing(counted.counter()).forEach(goal -> collect(goal, board.bounds(counted.cell())));
        } else if (event instanceof MatchEvent.Rested) {
            inOpening = false;
            catchUp();
        }
    }

    private void catchUp() {
        score = game.score();
        showScore(true);
        showMoves(game.position().limit().movesLeft());
        goals.forEach(goal -> goal.catchUp(game.position()));
    }

    private void showMoves(int left) {
        moves = left;
        if (game.level().goals().moves() > 0) {
            showLimit(String.valueOf(moves), moves <= FEW_MOVES && game.status() != Status.WON);
        } else if (!game.position().limit().isTimed()) {
            // With nothing to reach and nothing to run out of, the moves made are all there is to count.
            int made = game.position().limit().swaps();
            showLimit(game.level().goals().any() ? "–" : String.valueOf(made), false);
        }
    }

    private void showLimit(String text, boolean few) {
        screen.find(".moves b").setText(text);
        screen.find(".moves").setClass("few", few);
    }

    private List<GoalChip> needing(int counter) {
        return Lists.filter(goals, goal -> goal.counter == counter && goal.left() != 0);
    }

    private void collect(GoalChip goal, Rectangle from) {
        goal.take(1);
        if (inFlight < MOST_IN_FLIGHT) {
            ui.theme().fly(goal.sprite, screen, from, goal.picture(), 0.03 * inFlight++, () -> {
                inFlight--;
                goal.bump();
                ui.theme().sounds().play("collect");
            });
        }
    }

    /** The three stars stand at equal steps along the meter, and the first waits for the win or for the second. */
    private void showScore(boolean atRest) {
        screen.find(".score b").setText(ui.number(score));
        if (starScores.isEmpty()) {
            return;
        }
        double toSecond = Math.min(1, score / Math.max(1.0, starScores.get(0)));
        double toThird = Math.max(
                0, Math.min(1, (score - starScores.get(0)) / Math.max(1.0, starScores.get(1) - starScores.get(0))));
        int byScore = game.level().goals().stars(score);
        // Once all of a win has been shown, its spare moves may add stars.
        int lit = Math.max(inFinale || byScore > 1 ? byScore : 0, atRest ? game.stars() : 0);
        screen.find(".meter").setStyle("--filled", Math.max(toSecond + toThird, lit - 1) * 50 + "%");
        screen.find(".meter").setClass("pending", !inFinale && !(atRest && game.status() == Status.WON));
        List<Element> stars = screen.findAll(".meter img");
        for (int star = 0; star < stars.size(); star++) {
            boolean earned = star < lit;
            ui.theme().showSprite(stars.get(star), earned ? "star" : "star-empty");
            stars.get(star).setClass("earned", earned);
        }
    }
}
