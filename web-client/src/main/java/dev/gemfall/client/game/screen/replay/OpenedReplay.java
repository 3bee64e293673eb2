package dev.gemfall.client.game.screen.replay;

import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.replay.GameRecording;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.GameView;

/**
 * A game that has been loaded to be watched at a route.
 *
 * @param asAdmin whether an admin has opened somebody else's game by its id, which may work for nobody else
 */
public record OpenedReplay(Route route, GameView stored, GameMode mode, GameRecording recording, boolean asAdmin) {}
