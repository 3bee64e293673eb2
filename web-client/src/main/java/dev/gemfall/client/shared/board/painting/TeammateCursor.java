package dev.gemfall.client.shared.board.painting;

/**
 * Another player's hand on a cell.
 *
 * @param colour written #RRGGBB
 * @param picked whether they have picked its gem up; otherwise their cursor is on it
 */
public record TeammateCursor(int cell, String colour, boolean picked) {}
