package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelStatus;
import dev.gemfall.server.core.setting.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Warns of what storing a file would do to an admin's earlier work, where its sender may not expect it. */
@Component
record OverwriteWarnings(AdminLevelFinder levels, Settings settings) {
    /** Before the content is stored. */
    List<Fault> of(ImportedContent content) {
        List<Fault> warnings = new ArrayList<>();
        ofLevels(content, warnings);
        ofNames(content, warnings);
        ofSets(content, warnings);
        ofEvents(content, warnings);
        ofItemsForMoney(content, warnings);
        Map<String, Object> config = content.settings().get(ImportedContent.POOL_CONFIG);
        if (config != null) {
            settings.document(ImportedContent.POOL_CONFIG).orElseThrow().forEach((key, value) -> {
                if (!config.containsKey(key)) {
                    warnings.add(
                            new Fault("config." + key, "Is left out, so it goes from " + value + " to its default."));
                }
            });
        }
        return warnings;
    }

    /** The types of the sets that would be free, and are not now. Before the content is stored. */
    List<String> setsGivenAway(ImportedContent content) {
        Set<String> free = presentTypes(ObjectSet::isFree);
        return content.objectSets().stream()
                .map(ObjectSet::read)
                .filter(set -> set.isFree() && !free.contains(set.type()))
                .map(ObjectSet::type)
                .toList();
    }

    private void ofLevels(ImportedContent content, List<Fault> warnings) {
        Map<String, LevelStatus> present =
                levels.all().stream().collect(Collectors.toMap(ExportedLevel::id, ExportedLevel::status));
        for (ExportedLevel level : content.levels()) {
            LevelStatus status = present.getOrDefault(level.id(), LevelStatus.DRAFT);
            if (status == LevelStatus.RETIRED && level.status() == LevelStatus.PUBLISHED) {
                warnings.add(new Fault("levels", "The retired level " + level.id() + " is listed again."));
            } else if (content.isExport() && status != LevelStatus.DRAFT && level.status() == LevelStatus.DRAFT) {
                warnings.add(new Fault(
                        "levels",
                        level.id() + " is only a draft in the file, but has been published here, and stays so."));
            }
        }
    }

    /** Of each level that is new or renamed, and would share its name with another of the same game. */
    private void ofNames(ImportedContent content, List<Fault> warnings) {
        Map<String, String> before = new LinkedHashMap<>();
        levels.all().forEach(level -> before.put(level.id(), foldedName(level)));
        Map<String, String> after = new LinkedHashMap<>(before);
        content.levels().forEach(level -> after.put(level.id(), foldedName(level)));
        Map<String, String> firstIds = new HashMap<>();
        after.forEach((id, name) -> {
            if (name.equals(before.get(id))) {
                firstIds.putIfAbsent(name, id);
            }
        });
        for (int i = 0; i < content.levels().size(); i++) {
            ExportedLevel level = content.levels().get(i);
            String name = ImportedContent.nameOf(level.latest());
            String other = firstIds.putIfAbsent(foldedName(level), level.id());
            if (other != null && !name.isEmpty() && !foldedName(level).equals(before.get(level.id()))) {
                warnings.add(new Fault(
                        "levels[" + i + "].name",
                        "The level " + other + " is named " + SpellingHints.quote(name)
                                + " too. This one does not replace it, and has the id " + level.id() + "."));
            }
        }
    }

    private static String foldedName(ExportedLevel level) {
        return Mode.of(level.latest()).word() + " "
                + ImportedContent.nameOf(level.latest()).toLowerCase(Locale.ROOT);
    }

    private void ofSets(ImportedContent content, List<Fault> warnings) {
        Set<String> retired = presentTypes(ObjectSet::retired);
        for (Map<String, Object> document : content.objectSets()) {
            ObjectSet set = ObjectSet.read(document);
            if (retired.contains(set.type()) && !set.retired()) {
                warnings.add(new Fault(set.type() + ".shop.retired", "The retired set goes on sale again."));
            }
        }
    }

    private void ofEvents(ImportedContent content, List<Fault> warnings) {
        leftOut(ListSetting.EVENTS, content)
                .map(ListSetting.EVENTS::idOf)
                .forEach(id -> warnings.add(new Fault(
                        "settings.events", "The event " + id + " is not in the file, so it ends and is deleted.")));
    }

    private void ofItemsForMoney(ImportedContent content, List<Fault> warnings) {
        leftOut(ListSetting.SHOP, content)
                .filter(item -> item.get("money") != null)
                .map(ListSetting.SHOP::idOf)
                .forEach(id -> warnings.add(new Fault(
                        "settings.shop",
                        "The item " + id + " is sold for money and is not in the file, so it is deleted."
                                + " Only players who have opened its checkout still get their orders.")));
    }

    /** The present entries that the file's document, if it has one, lacks. */
    private Stream<Map<String, Object>> leftOut(ListSetting listing, ImportedContent content) {
        Map<String, Object> brought = content.settings().get(listing.setting());
        if (brought == null) {
            return Stream.empty();
        }
        return listing.entries(settings.document(listing.setting()).orElseThrow()).stream()
                .filter(entry -> listing.find(brought, listing.idOf(entry)).isEmpty());
    }

    private Set<String> presentTypes(Predicate<ObjectSet> wanted) {
        return ListSetting.objectSets(
                        settings.document(ListSetting.SETS.setting()).orElseThrow())
                .filter(wanted)
                .map(ObjectSet::type)
                .collect(Collectors.toSet());
    }
}
