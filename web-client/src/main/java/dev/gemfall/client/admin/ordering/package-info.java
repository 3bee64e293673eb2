/** Ordering levels from the generator, and publishing the chosen ones as a chapter. */
@NullMarked
package dev.gemfall.client.admin.ordering;

import org.jspecify.annotations.NullMarked;
