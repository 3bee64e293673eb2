package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a level asks and what it pays, before a game of it starts. */
final class StartCard {
    private StartCard() {}

    static Element build(App app, Doc level, @Nullable String gameInProgress) {
        Element card = app.theme.build("start");
        card.find("h2").setText(app.text("level.number", level.whole("position")));
        card.find(".name").setText(level.text("name"));
        Widgets.addStars(app, card.find(".stars"), level.whole("stars"));

        MatchGame preview =
                MatchGame.start(MatchLevelReader.read(level.raw("level")), 1, Stakes.PRACTICE, new ArrayList<>());
        GoalChip.addAll(app, card.find(".goals"), preview);
        int moves = preview.position().movesLeft();
        card.find(".limit").setText(moves < 0 ? app.text("start.noLimit") : app.text("start.moves", moves));

        List<?> pays = level.values("pays");
        int most = pays.isEmpty() ? 0 : Objects.requireNonNullElse(Numbers.whole(pays.get(pays.size() - 1)), 0);
        card.find(".prize span").setText(most > 0 ? app.text("start.pays", most) : app.text("start.paidInFull"));

        boolean unlocked = level.flag("unlocked");
        card.find(".locked-note").setHidden(unlocked);
        Element play = card.find(".play");
        Element restart = card.find(".restart");
        play.setHidden(!unlocked);
        restart.setHidden(gameInProgress == null);
        app.onClick(restart, () -> app.startGame(level.text("id")));
        if (gameInProgress == null) {
            app.onClick(play, () -> app.startGame(level.text("id")));
        } else {
            play.setText(app.text("action.continue"));
            app.onClick(play, () -> app.navigator.replace(Route.play(gameInProgress)));
        }
        return card;
    }
}
