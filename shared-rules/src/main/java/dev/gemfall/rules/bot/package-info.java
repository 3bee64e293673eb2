/** Players that are programs, and how they fare on a level. None of them sees the gems that are yet to fall. */
@NullMarked
package dev.gemfall.rules.bot;

import org.jspecify.annotations.NullMarked;
