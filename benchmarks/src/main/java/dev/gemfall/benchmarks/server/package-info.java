/** Programs that put the packaged server under load, on loopback, for a bounded time. */
@NullMarked
package dev.gemfall.benchmarks.server;

import org.jspecify.annotations.NullMarked;
