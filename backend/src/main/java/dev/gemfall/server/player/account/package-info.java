/** Players, their tokens, and who may call what. */
@NullMarked
package dev.gemfall.server.player.account;

import org.jspecify.annotations.NullMarked;
