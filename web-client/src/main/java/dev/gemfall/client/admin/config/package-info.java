/** The economy and the pool's game config, as forms. */
@NullMarked
package dev.gemfall.client.admin.config;

import org.jspecify.annotations.NullMarked;
