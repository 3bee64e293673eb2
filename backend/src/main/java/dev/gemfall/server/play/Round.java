package dev.gemfall.server.play;

import dev.gemfall.server.level.Revision;

/** What a new game is to be played on. */
record Round(GameKind kind, Revision revision, int seed) {}
