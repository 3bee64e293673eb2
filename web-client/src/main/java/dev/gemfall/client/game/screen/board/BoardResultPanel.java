package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.screen.play.ResultPanel;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.GoalChip;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;

/** The panel that ends a game on the board. */
record BoardResultPanel(
        App app, OpenedGame visit, MatchGame game, PlayClock clock, GamePanels panels, MoveSender errands) {
    /** Does nothing if an extra has reopened the game meanwhile. */
    void show() {
        if (game.status() != Status.PLAYING) {
            panels.showResult(game.status() == Status.WON ? won() : lost());
        }
    }

    private ResultPanel won() {
        ResultPanel result = ResultPanel.won(app, visit, game);
        result.pay();
        return result;
    }

    private ResultPanel lost() {
        MoveOrTimeLimit limit = game.position().limit();
        String spent = limit.isTimed() ? "lost.time" : "lost.moves";
        ResultPanel result = ResultPanel.lost(app, visit, game, limit.isUsedUp() ? spent : "lost.stuck");
        GoalChip.addAll(app, result.element().find(".goals"), game);
        MatchInput extra = new MatchInput.Boost(Booster.EXTRA, null, clock.tick());
        // The ranked try of the challenge takes no extra, and a repeat has nothing to win with one.
        if (!visit.isChallenge()
                && BoosterBar.isLegal(game, extra)
                && visit.syllabus().opensAt(Booster.EXTRA.word()) == 0) {
            String words = limit.isTimed()
                    ? app.text("lost.moreTime", Booster.EXTRA_SECONDS)
                    : app.text("lost.moreMoves", Booster.EXTRA_MOVES);
            result.offerExtra(
                    words,
                    extra,
                    sent -> errands.spend(extra, sent, taken -> {
                        if (!taken) {
                            show();
                        }
                    }));
        }
        return result;
    }
}
