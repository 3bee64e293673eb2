/** The admin's site, with the level editors. Players load none of it. */
@NullMarked
package dev.gemfall.client.admin;

import org.jspecify.annotations.NullMarked;
