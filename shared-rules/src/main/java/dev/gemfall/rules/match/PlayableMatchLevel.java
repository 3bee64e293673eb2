package dev.gemfall.rules.match;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match level, as code that serves all modes sees it. */
public record PlayableMatchLevel(MatchLevel level) implements Level {
    @Override
    public String mode() {
        return MatchLevel.MODE;
    }

    @Override
    public @Nullable String name() {
        return level.name();
    }

    @Override
    public @Nullable String chapter() {
        return level.chapter();
    }

    @Override
    public List<String> lessons() {
        return level.presentation().lessons();
    }

    @Override
    public List<Fault> warnings() {
        return level.warnings();
    }

    @Override
    public boolean takesStartingBonuses() {
        return level.takesStartingBonuses();
    }

    @Override
    public boolean isTimed() {
        return level.goals().seconds() > 0;
    }

    @Override
    public boolean suitsCoOp() {
        return !isTimed();
    }

    @Override
    public Game start(int seed, Stakes stakes, List<Event> events) {
        return MatchGame.start(level, seed, stakes, events);
    }
}
