/** What players can buy: the shop's items, and the pool's object sets with their pictures. */
@NullMarked
package dev.gemfall.client.admin.shop;

import org.jspecify.annotations.NullMarked;
