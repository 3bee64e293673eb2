/**
 * Reads the files that an admin imports: bytes in, checked content out. docs/designers/importing.md describes the
 * formats.
 */
@NullMarked
package dev.gemfall.server.content.fileformat;

import org.jspecify.annotations.NullMarked;
