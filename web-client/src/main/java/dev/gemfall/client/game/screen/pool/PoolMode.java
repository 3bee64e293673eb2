package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.replay.ReplayTimescale;
import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.screen.play.GamePanels;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.sync.InputOutbox;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.pool.PoolSpriteCatalogue;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The merge game, which is played in a pool. */
public record PoolMode(Ui ui, Platform platform, InputOutbox outbox, Function<OpenedGame, GamePanels> panels)
        implements GameMode {
    @Override
    public String name() {
        return PoolLevel.MODE;
    }

    @Override
    public Route map() {
        return Route.POOL;
    }

    @Override
    public String specialKind() {
        return GameKinds.ENDLESS;
    }

    @Override
    public String scenery(String chapter) {
        return ChapterScenery.POOL;
    }

    @Override
    public void describe(Element card, LevelDetail detail) {
        PoolLevel level = ((PlayablePoolLevel) Levels.readStored(detail.level().tree())).level();
        Element goal = card.find(".goals").append(ui.build("goal"));
        ui.theme().showSprite(goal.find("img"), "basket");
        goal.find("b").setText(ui.text("start.objects", level.objects()));
        card.find(".limit").setText(level.isTimed() ? ui.text("start.pool", level.seconds()) : ui.text("start.noTime"));
        boolean teaches = level.type() == PoolLevel.Type.ONBOARDING;
        card.find(".lessons").setHidden(!teaches);
        card.find(".stars").setHidden(teaches && detail.stars() == 0);
        if (teaches) {
            List<List<String>> twins = LessonPictures.inARow(List.of("object-strawberry", "object-strawberry"));
            Widgets.addLesson(ui, card.find(".lessons"), twins, ui.text("help.twins"), ui.text("help.twins.text"));
        }
        int paid = detail.bestPayout();
        String firstWin = level.isTimed() ? "start.goldAndStars" : "start.gold";
        card.find(".prize span").setText(paid > 0 ? ui.text("start.goldBeyond", paid) : ui.text(firstWin));
    }

    @Override
    public boolean offersExtra(Profile me) {
        return true;
    }

    @Override
    public List<String> sprites(Game game, NumbersByAsset locked) {
        List<String> sprites = new ArrayList<>(List.of("timer", "basket"));
        sprites.addAll(PoolSpriteCatalogue.neededBy(
                ((PoolGame) game).position().rules(), ui.theme().skin()));
        return sprites;
    }

    @Override
    public Screen playScreen(OpenedGame opened, Game game, List<Event> opening) {
        return new PoolScreen(ui, platform, outbox, panels.apply(opened), (PoolGame) game);
    }

    @Override
    public String template() {
        return "pool";
    }

    @Override
    public ReplayView replayView(Element screen, Game game) {
        return new PoolReplayView(ui, screen, (PoolGame) game);
    }

    @Override
    public ReplayTimescale timescale() {
        return ReplayTimescale.TICKS;
    }

    @Override
    public String describePlace(int place) {
        return Widgets.clock(place / Input.TICKS_PER_SECOND);
    }

    @Override
    public String describeScore(int score) {
        return ui.text("replay.gold", score);
    }
}
