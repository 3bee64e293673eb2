/** Things that move on a canvas, and the timeline that moves them. It knows no game. */
@NullMarked
package dev.gemfall.client.shared.animation;

import org.jspecify.annotations.NullMarked;
