/** Documents that an admin can change while the server runs, such as the economy and the shop. */
@NullMarked
package dev.gemfall.server.core.setting;

import org.jspecify.annotations.NullMarked;
