/** Players' progress in quests, and the prizes at their milestones. */
@NullMarked
package dev.gemfall.server.liveops.quest;

import org.jspecify.annotations.NullMarked;
