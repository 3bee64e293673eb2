/** Codes that players type in to be given something. */
@NullMarked
package dev.gemfall.server.economy.code;

import org.jspecify.annotations.NullMarked;
