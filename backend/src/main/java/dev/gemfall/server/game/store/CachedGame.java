package dev.gemfall.server.game.store;

import dev.gemfall.rules.game.Game;
import java.util.UUID;

/** A game and its row as a player's last inputs left them. Nobody plays on {@code game}, only on copies. */
public record CachedGame(UUID player, StoredGame stored, Game game) {}
