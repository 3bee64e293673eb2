/** What two or more of the four programs use. */
@NullMarked
package dev.gemfall.client.shared;

import org.jspecify.annotations.NullMarked;
