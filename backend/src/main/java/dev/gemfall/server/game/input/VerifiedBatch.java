package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Input;
import java.util.List;
import java.util.UUID;

/**
 * A batch that the rules have taken.
 *
 * @param skipped how many of its first inputs the log already had
 * @param fresh the others
 */
record VerifiedBatch(UUID player, int seat, InputBatch sent, int skipped, List<Input> fresh) {}
