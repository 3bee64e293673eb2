/** Speed, measured side by side with baselines in one run. */
@NullMarked
package dev.gemfall.benchmarks;

import org.jspecify.annotations.NullMarked;
