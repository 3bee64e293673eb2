package dev.gemfall.server.standing.garden;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads the setting {@code garden}, and finds every fault that it has. */
final class GardenPlanReader {
    static final int MOST_LOOKS = 3;

    private static final int MOST_AREAS = 50;
    private static final int MOST_TASKS = 20;
    private static final int MOST_COST = 1000;
    private static final int LONGEST_NAME = 40;
    private static final int STAGE_WIDTH = 600;
    private static final int STAGE_HEIGHT = 1000;
    private static final Pattern ID = Pattern.compile("(?!" + GardenPlan.STAR_CHEST_PREFIX + ")[a-z0-9-]{1,40}");

    private final Set<String> areaIds = new HashSet<>();
    private final Set<String> taskIds = new HashSet<>();

    private GardenPlanReader() {}

    static GardenPlan read(Object document) {
        FieldReader fields = FieldReader.of(document, "The garden");
        List<GardenPlan.Area> areas = listOf(fields, "areas", MOST_AREAS, new GardenPlanReader()::area);
        FieldReader chest = fields.object("starChest");
        var starChest = new GardenPlan.StarChest(required(chest, "cost", 1, MOST_COST), contentsOf(chest));
        fields.finish();
        return new GardenPlan(areas, starChest);
    }

    private GardenPlan.Area area(FieldReader fields) {
        String id = idOf(fields, areaIds, "area");
        return new GardenPlan.Area(
                id,
                nameOf(fields),
                contentsOf(fields.object("chest")),
                listOf(fields, "tasks", MOST_TASKS, task -> task(task, id)));
    }

    private GardenPlan.Task task(FieldReader fields, String area) {
        return new GardenPlan.Task(
                idOf(fields, taskIds, "task"),
                area,
                nameOf(fields),
                required(fields, "cost", 1, MOST_COST),
                fields.whole("looks", 1, 1, MOST_LOOKS),
                placeOf(fields.object("place")),
                fields.flag("flat", false));
    }

    /** A piece may hang over the edge of the stage, but its middle, which players tap, may not. */
    private static GardenPlan.Place placeOf(FieldReader fields) {
        int width = required(fields, "width", 1, 2 * STAGE_WIDTH);
        int height = required(fields, "height", 1, STAGE_HEIGHT);
        int x = required(fields, "x", -width / 2, STAGE_WIDTH - width / 2);
        int y = required(fields, "y", -height / 2, STAGE_HEIGHT - height / 2);
        fields.refuseUnknownKeys();
        return new GardenPlan.Place(x, y, width, height);
    }

    private static Contents contentsOf(FieldReader chest) {
        Contents contents = Contents.readPrize(chest);
        chest.refuseUnknownKeys();
        return contents;
    }

    private static <T> List<T> listOf(FieldReader owner, String key, int most, Function<FieldReader, T> reader) {
        List<FieldReader> entries = owner.objects(key);
        if (owner.isSound(key) && (entries.isEmpty() || entries.size() > most)) {
            owner.fault(key, "Must list 1 to " + most + " " + key + ".");
            return List.of();
        }
        List<T> read = new ArrayList<>();
        for (FieldReader entry : entries) {
            read.add(reader.apply(entry));
            entry.refuseUnknownKeys();
        }
        return List.copyOf(read);
    }

    private static String idOf(FieldReader fields, Set<String> taken, String what) {
        String id = fields.text("id", "");
        if (!ID.matcher(id).matches()) {
            fields.fault(
                    "id",
                    "Must be 1 to 40 small letters, digits or hyphens, and not begin with "
                            + GardenPlan.STAR_CHEST_PREFIX + ".");
        } else if (!taken.add(id)) {
            fields.fault("id", "Another " + what + " has this id.");
        }
        return id;
    }

    private static ContentName nameOf(FieldReader fields) {
        String name = fields.text("name", "").strip();
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            fields.fault("name", "Must be 1 to " + LONGEST_NAME + " characters.");
        }
        return ContentName.read(name, fields);
    }

    private static int required(FieldReader fields, String key, int least, int most) {
        fields.require(key);
        return fields.whole(key, most, least, most);
    }
}
