package dev.gemfall.client.shared.board;

import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.board.painting.BoardLayout;
import dev.gemfall.client.shared.board.painting.BoardPainter;
import dev.gemfall.client.shared.board.painting.BoardSelection;
import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.LevelPresentation;
import java.util.List;

/** Draws things as a game would, at rest. They need not make a board that can be played. */
public final class BoardThumbnail {
    private final Element root;
    private final Skin skin;
    private final Canvas backdrop;
    private final Canvas surface;

    private Rectangle size = new Rectangle(0, 0, 0, 0);
    private Runnable paint = () -> {};

    /** {@code root} holds the canvases {@code .backdrop} and {@code .pieces}. */
    public BoardThumbnail(Element root, Skin skin) {
        this.root = root;
        this.skin = skin;
        backdrop = root.find(".backdrop").surface();
        surface = root.find(".pieces").surface();
        surface.onPictureLoaded(() -> paint.run());
    }

    /** Fits the element as it is now, and tells where the top-left cell lies in it. */
    public Rectangle show(Grid grid, LevelPresentation look, SpriteLayer spriteLayer) {
        Rectangle room = root.bounds();
        BoardLayout layout = BoardLayout.fit(grid, room.width(), room.height());
        BoardPainter painter = new BoardPainter(backdrop, surface, skin, look);
        if (room.width() != size.width() || room.height() != size.height()) {
            size = room;
            painter.resize(layout, room.width(), room.height());
        } else {
            painter.repaintFrame(layout);
        }
        paint = () -> painter.paint(layout, spriteLayer, BoardSelection.NONE, List.of());
        paint.run();
        return layout.box(Cell.at(0, 0));
    }
}
