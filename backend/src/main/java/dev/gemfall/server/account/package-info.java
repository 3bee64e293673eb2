/** Players, their tokens, and who may call what. */
@NullMarked
package dev.gemfall.server.account;

import org.jspecify.annotations.NullMarked;
