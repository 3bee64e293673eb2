/** What a reskin or a translation replaces: pictures, sounds and words, all found by name. */
@NullMarked
package dev.gemfall.client.shared.skin;

import org.jspecify.annotations.NullMarked;
