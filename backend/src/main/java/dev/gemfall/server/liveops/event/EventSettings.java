package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.core.language.NamedContent;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.core.setting.Settings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The setting {@code events}, which lists them all. */
@Configuration
public class EventSettings {
    public static final Setting<List<LiveEvent>> EVENTS =
            new Setting<>("events", "events.json", EventSettings::readAll);

    @Bean
    Setting<List<LiveEvent>> liveEvents() {
        return EVENTS;
    }

    @Bean
    NamedContent eventNames(Settings settings) {
        return () -> settings.get(EVENTS).stream().map(LiveEvent::name);
    }

    static String pathOf(int index) {
        return "events[" + index + "]";
    }

    private static List<LiveEvent> readAll(Object document) {
        FieldReader fields = FieldReader.of(document, "The events");
        fields.require("events");
        Map<String, LiveEvent> events = new LinkedHashMap<>();
        List<?> entries = fields.list("events");
        for (int index = 0; index < entries.size(); index++) {
            String path = pathOf(index);
            Object entry = entries.get(index);
            fields.readNested(path, () -> {
                LiveEvent event = LiveEvent.read(entry);
                if (events.put(event.id(), event) != null) {
                    fields.fault(path + ".id", "Another event has this id.");
                }
            });
        }
        fields.finish();
        return List.copyOf(events.values());
    }
}
