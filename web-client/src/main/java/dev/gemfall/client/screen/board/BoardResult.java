package dev.gemfall.client.screen.board;

import dev.gemfall.client.match.PlayClock;
import dev.gemfall.client.screen.game.GamePanels;
import dev.gemfall.client.screen.game.ResultPanel;
import dev.gemfall.client.screen.game.Visit;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.widget.GoalChip;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.Limit;

/** The panel that ends a game on the board. */
record BoardResult(App app, Visit visit, MatchGame game, PlayClock clock, GamePanels panels, Errands errands) {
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
        Limit limit = game.position().limit();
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
