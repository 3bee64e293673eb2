package dev.gemfall.client.match;

import dev.gemfall.client.platform.Box;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Surface;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.stage.Actor;
import dev.gemfall.client.stage.Stage;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Link;
import dev.gemfall.rules.match.level.Presentation;
import java.util.List;

/** Draws things as a game would, at rest. They need not make a board that can be played. */
public final class StillBoard {
    private final Element root;
    private final Skin skin;
    private final Surface backdrop;
    private final Surface surface;

    private Box size = new Box(0, 0, 0, 0);
    private Runnable paint = () -> {};

    /** {@code root} holds the canvases {@code .backdrop} and {@code .pieces}. */
    public StillBoard(Element root, Skin skin) {
        this.root = root;
        this.skin = skin;
        backdrop = root.find(".backdrop").surface();
        surface = root.find(".pieces").surface();
        surface.onPictureLoaded(() -> paint.run());
    }

    public static Actor actor(int thing, int cell) {
        return Scene.cast(thing, cell).actor();
    }

    public static List<Actor> links(List<Link> teleports, List<Link> separators) {
        return Scene.links(teleports, separators);
    }

    /** Fits the element as it is now, and tells where the top-left cell lies in it. */
    public Box show(Grid grid, Presentation look, Stage stage) {
        Box room = root.bounds();
        BoardLayout layout = BoardLayout.fit(grid, room.width(), room.height());
        BoardPainter painter = new BoardPainter(backdrop, surface, skin, look);
        if (room.width() != size.width() || room.height() != size.height()) {
            size = room;
            painter.resize(layout, room.width(), room.height());
        } else {
            painter.repaintFrame(layout);
        }
        paint = () -> painter.paint(layout, stage, Pointer.NONE, List.of());
        paint.run();
        return layout.box(Cell.at(0, 0));
    }
}
