/** The log of what admins have done. */
@NullMarked
package dev.gemfall.client.admin.audit;

import org.jspecify.annotations.NullMarked;
