/** The rules alone, as an ES module for apps. */
@NullMarked
package dev.gemfall.client.rulesmodule;

import org.jspecify.annotations.NullMarked;
