package dev.gemfall.server.liveops.event;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player's progress in a quest or points in a cup, and what their latest game added. */
public record EventScore(long total, @Nullable UUID lastGame, int lastGain) {
    public static final EventScore NONE = new EventScore(0, null, 0);
}
