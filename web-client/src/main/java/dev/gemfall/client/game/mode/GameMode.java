package dev.gemfall.client.game.mode;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.replay.ReplayTimescale;
import dev.gemfall.client.game.replay.ReplayView;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import java.util.List;

/** All that the client does differently for each mode. Each method is given only games and levels of its own mode. */
public interface GameMode {
    /** As the API and the style sheets name it. */
    String name();

    Route map();

    /** The kind of game that it offers beside its listed levels. */
    String specialKind();

    /** The name of the scenery in which a chapter's levels are shown. */
    String scenery(String chapter);

    /** Fills in what a level's card says of its goals, its lessons and its pay. */
    void describe(Element card, LevelDetail level);

    /** Whether the player is offered the extra that reopens a lost game. */
    boolean offersExtra(Profile me);

    /** The pictures that must have loaded before the game shows, but for those of boosters that are still {@code locked}. */
    List<String> sprites(Game game, NumbersByAsset locked);

    /** {@code opening} is what happened before the first input. */
    Screen playScreen(OpenedGame opened, Game game, List<Event> opening);

    /** The template of its screen. */
    String template();

    ReplayView replayView(Element screen, Game game);

    ReplayTimescale timescale();

    /** A place of its {@link #timescale}, in the player's words. */
    String describePlace(int place);

    String describeScore(int score);

    /** What a replay says while it shows an input; empty for one that speaks for itself. */
    default String describeInput(Input input) {
        return "";
    }
}
