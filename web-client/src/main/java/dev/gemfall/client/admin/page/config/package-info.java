/** The economy and the pool's game config, as forms. */
@NullMarked
package dev.gemfall.client.admin.page.config;

import org.jspecify.annotations.NullMarked;
