/** Players, their names, their tokens and their ways to sign in. */
@NullMarked
package dev.gemfall.server.player.account;

import org.jspecify.annotations.NullMarked;
