package dev.gemfall.client.embed;

import dev.gemfall.client.shared.board.BoardView;
import dev.gemfall.client.shared.platform.CustomElement;
import dev.gemfall.client.shared.platform.CustomElementHost;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.Goals;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One {@code <match-board>}, as scripts see it. docs/apps/embedding.md describes every member. */
final class MatchBoardElement implements CustomElement {
    static final List<String> READINGS =
            List.of("movesTaken", "movesLeft", "goalsMet", "isOver", "isBusy", "chain", "picked", "cursor", "error");
    static final List<String> METHODS =
            List.of("shuffle", "pause", "resume", "restart", "focus", "rewind", "output", "outOf", "save", "restore");

    private final EmbeddedBoardRegistry boards;
    private final Json json;
    private final ElementAttributes attributes;
    private final EmbeddedGame game;

    MatchBoardElement(CustomElementHost tag, EmbeddedBoardRegistry boards, Platform platform, Theme theme) {
        this.boards = boards;
        json = platform.json();
        attributes = new ElementAttributes(tag, json);
        game = new EmbeddedGame(tag, attributes, platform, theme);
        tag.content().on("focusin", () -> boards.prefer(this));
    }

    @Override
    public void connected() {
        boards.add(this);
        game.setConnected(true);
    }

    @Override
    public void disconnected() {
        boards.remove(this);
        game.setConnected(false);
    }

    @Override
    public void attributeSet(String name, boolean differs) {
        LevelAttribute property = Objects.requireNonNull(LevelAttribute.named(name));
        if (differs || LevelAttribute.LIVE.contains(property)) {
            game.changed(property);
        }
    }

    @Override
    public void set(String name, @Nullable Object value) {
        attributes.set(Objects.requireNonNull(LevelAttribute.named(name)), value);
    }

    @Override
    public @Nullable Object get(String name) {
        return switch (name) {
            case "columns" -> game.settings().grid().columns();
            case "rows" -> game.settings().grid().rows();
            case "tiles" -> game.showing().round.tiles();
            case "deal" -> !game.hasBegun() && attributes.isOn(LevelAttribute.DEAL);
            case "swaps", "movesTaken" -> tally().swaps();
            case "score" -> tally().score();
            case "cleared" -> unlessEmpty(tally().printCleared());
            case "movesLeft" -> tally().movesLeft();
            case "goalsMet" -> tally().meets(game.settings().goals());
            case "isOver" -> tally().status() != Status.PLAYING;
            case "isBusy" -> game.showing().isBusy();
            case "chain" -> tally().chain();
            case "picked" -> place(view().pointer().picked());
            case "cursor" -> place(view().pointer().cursor());
            case "error" -> unlessEmpty(game.error());
            default -> attributes.get(Objects.requireNonNull(LevelAttribute.named(name)));
        };
    }

    @Override
    public @Nullable Object call(String method, @Nullable Object argument) {
        return switch (method) {
            case "output" -> output(argument).value();
            case "outOf" -> output(argument).outOf();
            case "rewind" -> game.rewind();
            case "save" -> game.save();
            default -> {
                act(method, argument);
                yield null;
            }
        };
    }

    boolean isControllable() {
        return attributes.isOn(LevelAttribute.CONTROLLABLE);
    }

    void setControllable(boolean controllable) {
        attributes.set(LevelAttribute.CONTROLLABLE, controllable);
    }

    BoardView view() {
        return game.showing().view;
    }

    private void act(String action, @Nullable Object argument) {
        switch (action) {
            case "shuffle" -> game.showing().shuffle();
            case "pause", "resume" -> attributes.set(LevelAttribute.PAUSED, action.equals("pause"));
            case "restart" -> game.restart();
            case "focus" -> boards.focus(this);
            case "restore" ->
                game.restore(
                        SavedBoard.read(new JsonValue(argument instanceof String text ? json.parse(text) : argument)));
            default -> throw new IllegalArgumentException("There is no method " + action + ".");
        }
    }

    private ShownCounts tally() {
        return game.showing().tally;
    }

    private CounterValue output(@Nullable Object name) {
        Goals goals = game.settings().goals();
        return CounterValue.named(String.valueOf(name), goals, tally(), game.showing().clock);
    }

    private static @Nullable Object place(int cell) {
        return cell == Cell.NONE ? null : Cell.toTree(cell);
    }

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }
}
