package dev.gemfall.server.setting;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.database.Locks;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Reads settings from the database each time, so that all nodes see a change at once. Only the parsing is cached. */
@Service
public class Settings {
    private record Text(String name, String document) {}

    private final SettingRepository stored;
    private final JsonMapper json;
    private final Locks locks;
    private final ApplicationEventPublisher listeners;
    private final Map<String, String> starters = new ConcurrentHashMap<>();
    private final Cache<Text, Object> parsed =
            Caffeine.newBuilder().maximumSize(100).build();

    Settings(SettingRepository stored, JsonMapper json, Locks locks, ApplicationEventPublisher listeners) {
        this.stored = stored;
        this.json = json;
        this.locks = locks;
        this.listeners = listeners;
    }

    @SuppressWarnings("unchecked") // A name belongs to one setting, and so to one type.
    public <T> T get(Setting<T> setting) {
        return (T) parsed.get(
                new Text(setting.name(), document(setting)),
                text -> setting.reader().apply(json.readValue(text.document(), Object.class)));
    }

    String document(Setting<?> setting) {
        return stored.findById(setting.name())
                .map(SettingEntity::document)
                .orElseGet(() -> starters.computeIfAbsent(setting.starter(), Settings::readStarter));
    }

    /** {@code unchanged} gets the present document, and tells whether it is the one that the writer has seen. */
    @Transactional
    String replace(Setting<?> setting, Object tree, Predicate<String> unchanged) {
        try {
            Objects.requireNonNull(setting.reader().apply(tree));
        } catch (BadDocument bad) {
            throw Problem.of(ErrorCode.BAD_SETTING, bad);
        }
        locks.hold("settings");
        if (!unchanged.test(document(setting))) {
            throw new Problem(ErrorCode.CHANGED_MEANWHILE, "The setting has changed since you read it. Read it again.");
        }
        SettingEntity saved = stored.saveAndFlush(new SettingEntity(setting.name(), json.writeValueAsString(tree)));
        listeners.publishEvent(new SettingReplaced());
        return saved.document();
    }

    private static String readStarter(String file) {
        try {
            return new ClassPathResource("db/content/" + file).getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }
}
