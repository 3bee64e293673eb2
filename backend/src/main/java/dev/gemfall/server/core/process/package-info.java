/** What any feature needs of the running process: background threads, clean-up, metrics, and a way to refuse to start. */
@NullMarked
package dev.gemfall.server.core.process;

import org.jspecify.annotations.NullMarked;
