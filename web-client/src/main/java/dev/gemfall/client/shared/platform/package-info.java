/** What the client needs from a browser, as interfaces, so that all else runs and is tested on the JVM. */
@NullMarked
package dev.gemfall.client.shared.platform;

import org.jspecify.annotations.NullMarked;
