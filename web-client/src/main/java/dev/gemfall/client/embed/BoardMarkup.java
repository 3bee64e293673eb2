package dev.gemfall.client.embed;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.match.grid.Grid;

/** The game's {@code board} markup, made element by element, since a page may forbid scripts to parse HTML. */
final class BoardMarkup {
    private BoardMarkup() {}

    static Element add(Element parent, Grid grid, Theme theme) {
        Element board = add(parent, "div", "board");
        board.setStyle("aspect-ratio", grid.columns() + " / " + grid.rows());
        board.setStyle("--outline", theme.skin().colour("outline"));
        add(board, "canvas", "backdrop").setAttribute("aria-hidden", "true");
        add(board, "canvas", "pieces").setAttribute("aria-hidden", "true");
        Element cells = add(board, "div", "cells");
        cells.setAttribute("role", "grid");
        cells.setAttribute("tabindex", "0");
        cells.setAttribute("aria-label", theme.messages().text("board"));
        add(board, "div", "announcer unseen").setAttribute("aria-live", "polite");
        return board;
    }

    static Element addFault(Element parent) {
        Element fault = add(parent, "p", "fault");
        fault.setAttribute("role", "alert");
        return fault;
    }

    private static Element add(Element parent, String tag, String classes) {
        Element child = parent.add(tag);
        child.setAttribute("class", classes);
        return child;
    }
}
