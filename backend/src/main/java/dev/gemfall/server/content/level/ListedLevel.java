package dev.gemfall.server.content.level;

import dev.gemfall.server.core.language.ContentName;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A level as players meet it: at its position in the order of play, and with its number among those of its mode.
 * Whatever shows or deals it to a player takes it as {@link #seenBy} them.
 */
public record ListedLevel(
        String id,
        String mode,
        int position,
        int number,
        long revisionId,
        LevelOutline outline,
        @Nullable RunningExperiment experiment) {
    public ListedLevel(String id, String mode, int position, int number, long revisionId, LevelOutline outline) {
        this(id, mode, position, number, revisionId, outline, null);
    }

    /** In the revision of the player's side, while an experiment runs. */
    public ListedLevel seenBy(UUID player) {
        return experiment != null && experiment.sideOf(player) == ExperimentSide.B ? sideB(experiment) : this;
    }

    /** In each revision that some players get. */
    public List<ListedLevel> sides() {
        return experiment == null ? List.of(this) : List.of(this, sideB(experiment));
    }

    /** Its id stands in for a name that it lacks. */
    public ContentName name() {
        return Objects.requireNonNullElseGet(outline.name(), () -> ContentName.of(id));
    }

    private ListedLevel sideB(RunningExperiment running) {
        return new ListedLevel(id, mode, position, number, running.revisionB(), running.outlineB());
    }
}
