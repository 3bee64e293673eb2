package dev.gemfall.server.core.setting;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.Caller;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;
import tools.jackson.databind.json.JsonMapper;

/** Reads settings from the database each time, so that all nodes see a change at once. Only the parsing is cached. */
@Service
public class Settings {
    private record Text(String name, String document) {}

    private record Snapshot(String digest, Object value) {}

    private static final Snapshot UNREAD = new Snapshot("", "");

    private final Map<String, Setting<?>> byName = new TreeMap<>();
    private final SettingRepository stored;
    private final JsonMapper json;
    private final ApplicationEventPublisher listeners;
    private final Cache<Text, Object> parsed =
            Caffeine.newBuilder().maximumSize(100).build();
    private final Map<String, Snapshot> large = new ConcurrentHashMap<>();

    Settings(List<Setting<?>> all, SettingRepository stored, JsonMapper json, ApplicationEventPublisher listeners) {
        all.forEach(setting -> byName.put(setting.name(), setting));
        this.stored = stored;
        this.json = json;
        this.listeners = listeners;
    }

    public <T> T get(Setting<T> setting) {
        return parse(setting, stored.findById(setting.name()).orElseThrow().document());
    }

    /** For a setting that is too large to fetch with every request. It gives the same object until the setting changes. */
    @SuppressWarnings("unchecked") // A name belongs to one setting, and so to one type.
    public <T> T getLarge(Setting<T> setting) {
        Snapshot known = large.getOrDefault(setting.name(), UNREAD);
        SettingRepository.Version present = stored.readUnless(setting.name(), known.digest());
        String document = present.getDocument();
        if (document == null) {
            return (T) known.value();
        }
        T value = setting.reader().apply(json.readValue(document, Object.class));
        large.put(setting.name(), new Snapshot(present.getDigest(), value));
        return value;
    }

    /** Reads it anew, and keeps others from holding or replacing it until the caller's transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public <T> T hold(Setting<T> setting) {
        return parse(setting, stored.holdDocument(setting.name()));
    }

    @SuppressWarnings("unchecked") // A name belongs to one setting, and so to one type.
    private <T> T parse(Setting<T> setting, String document) {
        return (T) parsed.get(
                new Text(setting.name(), document),
                text -> setting.reader().apply(json.readValue(document, Object.class)));
    }

    /** In the order of their names. */
    public List<Setting<?>> all() {
        return List.copyOf(byName.values());
    }

    /** A copy for the caller to change. Empty only before the starter content is loaded. */
    public Optional<Map<String, Object>> document(String name) {
        return stored.findById(named(name).name())
                .map(setting -> json.readerForMapOf(Object.class).readValue(setting.document()));
    }

    /** Under the content's lock. Throws {@link BadDocument} if the document is not valid. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void replace(String name, Map<String, Object> document) {
        requireEditor(name);
        Setting<?> setting = named(name);
        Objects.requireNonNull(setting.reader().apply(document));
        Optional<Map<String, Object>> replaced = document(name);
        stored.saveAndFlush(new SettingEntity(name, json.writeValueAsString(document)));
        replaced.ifPresent(before -> listeners.publishEvent(new SettingReplaced(setting, before, document)));
    }

    /** Throws a {@link Problem} if this is the request of somebody whose role may not change the setting. */
    public void requireEditor(String name) {
        Permission editor = named(name).editor();
        if (Caller.current().filter(caller -> !caller.may(editor)).isPresent()) {
            throw new Problem(ErrorCode.ADMIN_ONLY, "Only an admin may change the setting " + name + ".");
        }
    }

    private Setting<?> named(String name) {
        Setting<?> setting = byName.get(name);
        if (setting == null) {
            throw new Problem(
                    ErrorCode.NO_SUCH_SETTING, "The settings are " + String.join(", ", byName.keySet()) + ".");
        }
        return setting;
    }
}
