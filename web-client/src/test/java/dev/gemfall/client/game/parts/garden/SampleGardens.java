package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.Garden;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.json.JsonMapper;

/** A garden of three areas, as the server would answer with it. */
final class SampleGardens {
    static final Translations ENGLISH = FakePlatform.english("garden");

    private static final List<String> AREAS = List.of("yard", "pond", "hill");
    private static final List<String> TASKS = List.of("gate", "well", "shed", "boat", "mill");
    private static final List<String> AREA_OF_TASK = List.of("yard", "yard", "yard", "pond", "hill");
    private static final List<Integer> COSTS = List.of(2, 3, 1, 3, 4);

    private SampleGardens() {}

    /** With the first so many tasks built. */
    static GardenProgress with(int stars, int built) {
        List<String> areas = AREAS.stream()
                .map(id -> "{id: '%s', finished: %b}".formatted(id, AREA_OF_TASK.lastIndexOf(id) < built))
                .toList();
        List<String> tasks = IntStream.range(0, TASKS.size())
                .mapToObj(index -> "{id: '%s', name: '%1$s', area: '%s', cost: %d, built: %b}"
                        .formatted(TASKS.get(index), AREA_OF_TASK.get(index), COSTS.get(index), index < built))
                .toList();
        String next = built < TASKS.size()
                ? "area: '" + AREA_OF_TASK.get(built) + "'"
                : "starChest: {id: 'chest-2', cost: 10}";
        String garden = "{stars: %d, areas: %s, tasks: %s, %s}".formatted(stars, areas, tasks, next);
        return new GardenProgress(new Garden(new JsonValue(Trees.parse(garden))));
    }

    static String json(GardenProgress progress) {
        return JsonMapper.shared().writeValueAsString(progress.garden().json().tree());
    }
}
