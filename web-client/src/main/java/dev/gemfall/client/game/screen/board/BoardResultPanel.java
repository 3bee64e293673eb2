package dev.gemfall.client.game.screen.board;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.screen.play.ResultPanel;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.GoalChip;
import dev.gemfall.client.game.widget.StreakMeter;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import java.util.function.Consumer;

/** The panel that ends a game on the board. */
record BoardResultPanel(
        Ui ui, OpenedGame opened, MatchGame game, PlayClock clock, ResultPanel results, MoveSender sender) {
    /** The stars and the coins come first. */
    private static final double BEFORE_STREAK = 1.3;

    /** Does nothing if an extra has reopened the game meanwhile. */
    void show() {
        if (game.status() != Status.PLAYING) {
            results.show(game.status() == Status.WON ? won() : lost());
        }
    }

    private Element won() {
        Element panel = results.won(opened, game, BoardRemarks.onResult(game));
        results.showPay(panel, opened, opened.showsStreak() ? addStreak(panel) : me -> {});
        return panel;
    }

    /** The meter has its place at once, and grows when the server has counted the win. */
    private Consumer<Profile> addStreak(Element panel) {
        int before = opened.wasPaid() ? opened.me().streak() : opened.stored().streak();
        StreakMeter meter = new StreakMeter(ui, panel.find(".well"), before);
        return me -> ui.later(me.streak() > before ? BEFORE_STREAK : 0, () -> meter.moveTo(me.streak()));
    }

    private Element lost() {
        MoveOrTimeLimit limit = game.position().limit();
        String spent = limit.isTimed() ? "lost.time" : "lost.moves";
        Element panel =
                results.lost(opened, game, limit.isUsedUp() ? spent : "lost.stuck", BoardRemarks.onResult(game));
        GoalChip.addAll(ui, panel.find(".goals"), game);
        MatchInput extra = new MatchInput.Boost(Booster.EXTRA, null, clock.tick());
        // The ranked try of the challenge takes no extra, and a repeat has nothing to win with one.
        boolean offersExtra = !opened.isChallenge()
                && BoosterBar.isLegal(game, extra)
                && NumbersByAsset.lockedUntil(opened.me()).of(Input.EXTRA) == 0;
        if (offersExtra) {
            offer(panel, extra);
        }
        StreakMeter.showAtStake(ui, panel, offersExtra ? "streak.keep" : "streak.lost", opened.streakAtStake());
        return panel;
    }

    private void offer(Element panel, MatchInput extra) {
        String words = game.isTimed()
                ? ui.text("lost.moreTime", Booster.EXTRA_SECONDS)
                : ui.text("lost.moreMoves", Booster.EXTRA_MOVES);
        Consumer<Boolean> showAgainIfRefused = taken -> {
            if (!taken) {
                show();
            }
        };
        ui.theme().showSprite(panel.find(".extra > img"), Booster.EXTRA.word());
        results.extra().addTo(panel, opened, words, extra, sent -> sender.spend(extra, sent, showAgainIfRefused));
    }
}
