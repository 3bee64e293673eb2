package dev.gemfall.client.embed;

import dev.gemfall.client.embed.EmbeddedBoardView.Entrance;
import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.LevelPresentation;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The game of one element, which follows its attributes. Changes are read together, when the script that made them has
 * ended or asks about the game, so that their order does not matter.
 */
final class EmbeddedGame {
    private final CustomElementHost tag;
    private final ElementAttributes attributes;
    private final Platform platform;
    private final Theme theme;
    private final Element fault;
    private final PendingAttributeChanges changes = new PendingAttributeChanges();

    /** The last good level that the attributes made, as a document and as read. */
    private Map<String, Object> level = Map.of();

    private MatchLevel settings = MatchLevelReader.read(level);
    private @Nullable EmbeddedBoardView showing;
    private String error = "";
    private boolean stale = true;
    private boolean connected;

    /** Until a good level has been in the page or restored, each change simply makes another. */
    private boolean begun;

    EmbeddedGame(CustomElementHost tag, ElementAttributes attributes, Platform platform, Theme theme) {
        this.tag = tag;
        this.attributes = attributes;
        this.platform = platform;
        this.theme = theme;
        fault = tag.content().add("p", "fault");
        fault.setAttribute("role", "alert");
    }

    void changed(LevelAttribute property) {
        changes.add(property);
        stale = true;
        tag.afterScript(this::refresh);
    }

    void setConnected(boolean newConnected) {
        connected = newConnected;
        refresh();
        applyPresentation();
    }

    /** What is on the screen once every change that can be has been followed. */
    EmbeddedBoardView showing() {
        if (stale) {
            stale = false;
            readAttributes();
        }
        if (error.isEmpty() && changes.canContinue(shown())) {
            PracticeGame next = changes.continueGame(level, settings, shown());
            Status status = next.game().status();
            begin(next, status != Status.PLAYING && status == shown().tally.status() ? Entrance.SILENT : Entrance.LAID);
        }
        return shown();
    }

    MatchLevel settings() {
        showing();
        return settings;
    }

    /** What is wrong with the attributes; empty if nothing is. */
    String error() {
        showing();
        return error;
    }

    boolean hasBegun() {
        return begun;
    }

    void restart() {
        showing();
        Map<String, Object> afresh = new LinkedHashMap<>(level);
        List.of(LevelAttribute.SWAPS, LevelAttribute.SCORE, LevelAttribute.CLEARED)
                .forEach(count -> afresh.remove(count.key()));
        afresh.put(LevelAttribute.DEAL.key(), true);
        begin(PracticeGame.fresh(afresh), Entrance.DEALT);
    }

    boolean rewind() {
        EmbeddedBoardView current = showing();
        return current.rewind(() -> show(current.round, Entrance.SILENT));
    }

    Map<String, Object> save() {
        if (!error().isEmpty()) {
            throw new IllegalArgumentException("A board with bad attributes cannot be saved. " + error);
        }
        return SavedBoard.write(attributes.given(), changes.deferredKeys(), shown());
    }

    void restore(SavedBoard saved) {
        LevelAttribute.ALL.forEach(
                property -> attributes.set(property, saved.attributes().get(property.key())));
        level = attributes.level();
        settings = saved.settings();
        begun = true;
        begin(saved.round(), Entrance.SILENT);
        saved.waiting().forEach(this::changed);
        showing();
    }

    private void refresh() {
        if (connected && showing().takeChange()) {
            tag.emit("change", null);
        }
    }

    private void readAttributes() {
        Map<String, Object> given = attributes.level();
        try {
            settings = MatchLevelReader.read(given);
        } catch (BadDocument bad) {
            if (showing == null) {
                // Unseen, but it gives the element a size and scripts their answers.
                show(PracticeGame.fresh(level), Entrance.SILENT);
            }
            setError(String.valueOf(bad.getMessage()));
            return;
        }
        level = given;
        if (!begun) {
            begin(PracticeGame.fresh(level), Entrance.DEALT);
        } else if (changes.needNewGame(settings)) {
            begin(changes.newGame(level, settings), Entrance.DEALT);
        } else {
            changes.defer(settings, shown().tally);
        }
        setError("");
    }

    private void setError(String newError) {
        boolean news = !newError.isEmpty() && !newError.equals(error);
        error = newError;
        fault.setText(error);
        applyPresentation();
        if (news) {
            tag.complain(error);
        }
    }

    private void begin(PracticeGame round, Entrance entrance) {
        changes.reset(settings);
        // A paused board would never get as far as showing its gems.
        show(round, entrance == Entrance.DEALT && settings.presentation().paused() ? Entrance.LAID : entrance);
    }

    private void show(PracticeGame round, Entrance entrance) {
        boolean focused = tag.hasFocus();
        int cursor = Cell.NONE;
        if (showing != null) {
            cursor = showing.view.pointer().cursor();
            showing.close();
        }
        showing = new EmbeddedBoardView(tag, round, entrance, platform, theme, this::refresh);
        if (cursor != Cell.NONE && round.game().level().grid().cellAt(Position.of(cursor)) != Cell.NONE) {
            showing.view.placeCursor(cursor);
        }
        if (focused) {
            showing.view.focus();
        }
        applyPresentation();
    }

    private void applyPresentation() {
        if (showing != null) {
            LevelPresentation look = settings.presentation();
            showing.view.setLook(look);
            showing.view.setControllable(look.controllable());
            showing.setHeld(look.paused() || !connected || !error.isEmpty());
            tag.content().setClass("inert", look.paused() || !look.controllable());
            theme.sounds().setSwitchedOff(attributes.isOn(LevelAttribute.MUTED));
            begun |= connected && !stale && error.isEmpty();
        }
    }

    private EmbeddedBoardView shown() {
        return Objects.requireNonNull(showing);
    }
}
