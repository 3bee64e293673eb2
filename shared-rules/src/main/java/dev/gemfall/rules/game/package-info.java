/** What every mode shares. A game is a level, a seed and a list of inputs. */
@NullMarked
package dev.gemfall.rules.game;

import org.jspecify.annotations.NullMarked;
