package dev.gemfall.client.game.screen.map;

/** Tells which level lies how far above the map's foot: exactly in the chapters that it has seen, and roughly between. */
final class MapScale {
    /** By a stop's number, and 0 where unknown. The first and last are the two ends of the road. */
    private final int[] heights;

    MapScale(int chapters, int stops) {
        heights = new int[stops + 2];
        heights[0] = ChapterRoad.endOf(0, 0);
        heights[stops + 1] = ChapterRoad.endOf(chapters, stops);
    }

    int stops() {
        return heights.length - 2;
    }

    int end() {
        return heights[heights.length - 1];
    }

    /** 0 for a stop that has not been seen. */
    int heightOf(int number) {
        return heights[number];
    }

    void note(Chapter chapter) {
        for (int index = 0; index < chapter.levels.size(); index++) {
            heights[chapter.levels.get(index).number()] = chapter.start + chapter.road.stopY(index);
        }
    }

    /** Between the nearest known stops, so noting the chapters around a wrong guess makes the next one better. */
    int numberAt(int height) {
        int below = 0;
        int above = 1;
        for (; above <= stops() && heights[above] < Math.max(1, height); above++) {
            if (heights[above] > 0) {
                below = above;
            }
        }
        double share = (double) (height - heights[below]) / Math.max(1, heights[above] - heights[below]);
        return Math.max(1, Math.min(stops(), (int) (below + share * (above - below) + 0.5)));
    }
}
