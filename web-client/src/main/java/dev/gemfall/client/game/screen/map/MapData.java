package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.shared.api.model.Endless;
import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.api.model.Profile;
import java.util.List;

/** What the server said when the map opened. */
public record MapData(Profile me, List<LevelSummary> levels, Endless endless) {}
