/** What a finished game counts for in quests and cups. */
@NullMarked
package dev.gemfall.server.liveops.scoring;

import org.jspecify.annotations.NullMarked;
