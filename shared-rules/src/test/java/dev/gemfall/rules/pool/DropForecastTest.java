package dev.gemfall.rules.pool;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingInt;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DropForecastTest {
    @Test
    void aGameDropsWhatWasForecast() {
        List<?> sets = Stream.of("fruits", "toys")
                .map(type -> Map.of("type", type, "levels", List.of("a", "b", "c")))
                .toList();
        PlayablePoolLevel rules = PlayablePoolLevel.of(
                        PoolLevel.read(Map.of("maxObjectLevel", 2, "maxProducedObjectCount", 11)))
                .with(new Kit(Map.of("timerCountdownTime", 1), sets));
        List<Event> events = new ArrayList<>();

        rules.start(7, Stakes.PRACTICE, events).advanceTo(12 * Input.TICKS_PER_SECOND, events);

        Map<String, Integer> dropped = events.stream()
                .filter(PoolEvent.Dropped.class::isInstance)
                .map(PoolEvent.Dropped.class::cast)
                .collect(groupingBy(drop -> drop.set() + drop.tier(), summingInt(drop -> 1)));
        Map<String, Integer> forecast = DropForecast.of(rules, 7).stream()
                .collect(toMap(
                        batch -> rules.sets().get(batch.set()).type() + batch.tier(), DropForecast.Batch::objects));
        assertThat(forecast).hasSizeGreaterThan(2).isEqualTo(dropped);
    }
}
