package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.NameReporter;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.SeatedPlayer;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says which game a replay or a live view shows, whose it is, and how it stands. */
final class ReplayCaption {
    private final Ui ui;
    private final GameMode mode;
    private final NameReporter reporter;
    private final Element players;
    private final Element tip;
    private List<String> names = List.of();
    private String said = "";

    ReplayCaption(Ui ui, Element screen, NameReporter reporter, OpenedReplay replay) {
        this.reporter = reporter;
        mode = replay.mode();
        this.ui = ui;
        String title = title(replay.stored());
        ui.theme().page().setTitle(title);
        screen.find("h1").add("span").setText(title);
        players = screen.find("h1").add("span", "players");
        tip = screen.find(".tip");
    }

    void showPlayers(List<SeatedPlayer> all) {
        List<String> seated = Lists.map(all, SeatedPlayer::name);
        if (!seated.equals(names)) {
            names = seated;
            players.setText("");
            seated.forEach(this::addName);
        }
    }

    void say(String key) {
        show(ui.text(key), 0);
    }

    /** Names the input if it needs a word, and otherwise says what the key does. */
    void sayInputOr(@Nullable Input input, String key) {
        String words = input == null ? "" : mode.describeInput(input);
        show(words.isEmpty() ? ui.text(key) : words, 0);
    }

    /** {@code open} tells a game that may yet go on from one that its player has left. */
    void sayOutcome(Game game, boolean open) {
        if (game.status() == Status.PLAYING) {
            say(open ? "replay.unfinished" : "replay.left");
        } else {
            String score = mode.describeScore(game.score());
            show(ui.text("replay." + game.status().word(), score), game.stars());
        }
    }

    private void addName(String name) {
        Element shown = players.add("span").add("bdi");
        shown.setText(name);
        reporter.attach(shown, name, players);
    }

    private void show(String words, int stars) {
        // A screen reader would hear the same words again.
        if (!words.equals(said)) {
            said = words;
            tip.setText(words);
            if (stars > 0) {
                Element holder = tip.add("span", "stars");
                Widgets.addStars(ui, holder, stars);
            }
        }
    }

    private String title(GameView stored) {
        String name = Objects.requireNonNullElse(
                Levels.readStored(stored.level().tree()).name(), "");
        String level = name.isEmpty() ? ui.text("mode." + stored.mode()) : name;
        String kind = "kind." + stored.kind();
        return ui.hasText(kind) ? ui.text("kind.title", ui.text(kind), level) : level;
    }
}
