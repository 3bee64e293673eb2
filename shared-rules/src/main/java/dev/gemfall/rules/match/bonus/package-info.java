/** The bonuses, a file each. Each knows its combinations with itself and with the weaker ones. */
@NullMarked
package dev.gemfall.rules.match.bonus;

import org.jspecify.annotations.NullMarked;
