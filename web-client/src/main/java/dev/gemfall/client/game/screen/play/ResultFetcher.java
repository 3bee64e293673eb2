package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.shell.WinSummary;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.Standing;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.LeaderboardsRoutes;
import dev.gemfall.client.shared.api.routes.LevelsRoutes;
import dev.gemfall.rules.GameSpec;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Asks the server about a game that has ended, once it has all inputs, and keeps asking until it answers. */
public record ResultFetcher(Ui ui, PlayerApi api, InputOutbox outbox) {
    static final double PATIENCE_SECONDS = 2;
    private static final double RETRY_SECONDS = 3;

    /** {@code slow} runs if the answer keeps the player waiting. */
    void gameAndPlayer(OpenedGame opened, Runnable slow, BiConsumer<GameView, Profile> then) {
        if (opened.isTest()) {
            then.accept(opened.stored(), opened.me());
            return;
        }
        boolean[] answered = {false};
        ui.later(PATIENCE_SECONDS, () -> {
            if (!answered[0]) {
                slow.run();
            }
        });
        whenSent(() -> read(
                GamesRoutes.showGame(opened.id()),
                game -> read(AccountRoutes.showMe(), me -> {
                    answered[0] = true;
                    api.notePlayer(me);
                    then.accept(game, me);
                })));
    }

    /** Whether the open game began ranked, and no longer is. */
    boolean hasLostRank(OpenedGame opened) {
        return !opened.isTest() && GameSpec.hasRanking(opened.stored().rulesVersion()) && !outbox.isRanked();
    }

    /** Gives the line that says where a score of the daily challenge ranks. Midnight may have passed since it was made. */
    void challengeRank(int score, Profile me, Consumer<String> then) {
        Runnable none = () -> then.accept(ui.text(me.ranked() ? "challenge.noRank" : "ranks.optedOut"));
        Consumer<Integer> late = rank -> then.accept(ui.text("challenge.rankYesterday", rank));
        Runnable yesterday =
                () -> read(LevelsRoutes.showDailyChallenge(), daily -> rankOn(daily.yesterday(), score, late, none));
        whenSent(() -> rankOn(GameKinds.DAILY, score, rank -> then.accept(ui.text("challenge.rank", rank)), yesterday));
    }

    /** Only the first win of a listed level, played alone, needs the map to tell whether a chapter's end follows. */
    void summary(OpenedGame won, int stars, Consumer<WinSummary> then) {
        int newStars =
                won.isListed() || won.isCoOp() ? Math.max(0, stars - won.level().stars()) : 0;
        Consumer<String> sumUp = chapterEnd -> then.accept(new WinSummary(newStars, won.isCoOp(), chapterEnd));
        if (won.isListed() && won.level().stars() == 0) {
            String chapterEnd = Route.chapter(won.choice()).path();
            whenSent(() -> read(
                    GameExits.mapAround(won), map -> sumUp.accept(GameExits.endsChapter(won, map) ? chapterEnd : "")));
        } else {
            whenSent(() -> sumUp.accept(""));
        }
    }

    /** Runs a task once the server has all inputs, unless the player has left by then. */
    void whenSent(Runnable task) {
        outbox.whenEmpty(ui.scope().ifStillHere(task));
    }

    private void rankOn(String board, int score, Consumer<Integer> found, Runnable absent) {
        read(LeaderboardsRoutes.listAroundMe(board), standings -> {
            for (Standing standing : standings.items()) {
                if (standing.me() && standing.score() == score) {
                    found.accept(standing.rank());
                    return;
                }
            }
            absent.run();
        });
    }

    private <T> void read(ApiRequest<T> request, Consumer<T> then) {
        Runnable retry = () -> ui.later(RETRY_SECONDS, () -> read(request, then));
        api.fetch(request, ui.scope().whileHere(response -> response.ifOkOrElse(then, retry)));
    }
}
