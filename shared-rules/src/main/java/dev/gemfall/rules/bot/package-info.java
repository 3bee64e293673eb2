/** Players that are programs. None of them sees the gems that are yet to fall. */
@NullMarked
package dev.gemfall.rules.bot;

import org.jspecify.annotations.NullMarked;
