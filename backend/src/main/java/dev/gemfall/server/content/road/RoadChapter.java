package dev.gemfall.server.content.road;

import dev.gemfall.rules.generator.RoadPlan;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.database.Secrets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * A chapter that is to follow the board's last level.
 *
 * @param first the number of its first level
 * @param firstId the number in that level's id. Ids are never used again, so it can be higher
 * @param taught all that the published levels introduce
 */
record RoadChapter(String name, int first, long firstId, int length, List<String> taught) {
    static final String ID_PREFIX = "road-";

    /** The chapters that the built-in skin has scenery for, in the campaign's order. */
    private static final List<String> SCENERIES =
            List.of("Garden", "Orchard", "Pond", "Greenhouse", "Seaside", "Woods", "Snowfield", "Moonlight");

    private static final Pattern NAME = Pattern.compile("(" + String.join("|", SCENERIES) + ")(?: (\\d{1,6}))?");

    /**
     * It ends on a multiple of ten, as the curve's hardest level does, and so has from 5 to 14 levels unless
     * {@code mostLevels} cuts it short. It never adds to the chapter before, which players may have completed.
     */
    static RoadChapter after(List<ListedLevel> levels, long lastId, int mostLevels) {
        int usual = RoadPlan.CHAPTER_LENGTH;
        int toNextTen = usual - levels.size() % usual;
        int length = toNextTen < usual / 2 ? toNextTen + usual : toNextTen;
        List<String> taught = levels.stream()
                .flatMap(level -> level.outline().lessons().stream())
                .distinct()
                .toList();
        return new RoadChapter(
                nameAfter(levels),
                levels.size() + 1,
                Math.max(lastId, levels.size()) + 1,
                Math.min(length, mostLevels - levels.size()),
                taught);
    }

    List<String> ids() {
        return LongStream.range(firstId, firstId + length)
                .mapToObj(id -> ID_PREFIX + id)
                .toList();
    }

    /**
     * The same on every server. Retiring a level frees a number, and the distance to its new id then keeps that number
     * from getting the same level again.
     */
    int seed(int earlierTries) {
        return Secrets.sha256((firstId - first) + " " + earlierTries).hashCode();
    }

    /** The scenery after the last that the list has, numbered past all its earlier chapters: "Garden 2". */
    private static String nameAfter(List<ListedLevel> levels) {
        int[] rounds = new int[SCENERIES.size()];
        int last = -1;
        for (ListedLevel level : levels) {
            Matcher name = NAME.matcher(level.outline().writtenChapter());
            if (name.matches()) {
                last = SCENERIES.indexOf(name.group(1));
                rounds[last] = Math.max(rounds[last], name.group(2) == null ? 1 : Integer.parseInt(name.group(2)));
            }
        }
        int next = (last + 1) % SCENERIES.size();
        return SCENERIES.get(next) + (rounds[next] == 0 ? "" : " " + (rounds[next] + 1));
    }
}
