package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Tells levels, object sets and the game config apart by their keys. */
record JsonFileReader(FileContentBuilder builder) {
    static final int MOST_DOCUMENTS = 1000;

    private static final String LEVELS = "levels";
    private static final String OBJECTS = "objects";
    private static final ObjectNormalizer LISTS =
            ObjectNormalizer.NONE.and((value, path, faults) -> value, LEVELS, OBJECTS);
    private static final List<String> EVERY_KEY = Stream.of(
                    Stream.of(LISTS),
                    Stream.of(Mode.values()).map(DocumentNormalizers::ofLevel),
                    Stream.of(DocumentNormalizers.OBJECT_SET, DocumentNormalizers.CONFIG))
            .flatMap(normalizers -> normalizers)
            .flatMap(keys -> keys.names().stream())
            .toList();
    private static final int STRANGE_KEYS_NAMED = 10;

    void read(Object tree) {
        if (tree instanceof Map<?, ?> object) {
            readObject(object);
        } else {
            readList(tree instanceof List<?> list ? list : List.of());
        }
    }

    private void readObject(Map<?, ?> object) {
        if (isObjectSet(object)) {
            builder.addObjectSet(object, OBJECTS + "[0]");
        } else if (DocumentNormalizers.likeness(object, LISTS) > 0) {
            readLists(object);
        } else if (DocumentNormalizers.likeness(object, DocumentNormalizers.CONFIG) > likenessToLevel(object)) {
            builder.setConfig(object);
        } else if (likenessToLevel(object) > 0) {
            builder.addLevel(object, LEVELS + "[0]");
        } else {
            refuse(object);
        }
    }

    private void readList(List<?> list) {
        List<Map<?, ?>> objects = list.stream()
                .filter(Map.class::isInstance)
                .<Map<?, ?>>map(Map.class::cast)
                .toList();
        if (objects.isEmpty()) {
            throw BadFileProblems.ofOtherFormat("It is a JSON list with no level or object set in it.");
        }
        if (objects.stream().anyMatch(JsonFileReader::isObjectSet)) {
            readEach(OBJECTS, list, builder::addObjectSet);
        } else if (objects.stream().anyMatch(object -> likenessToLevel(object) > 0)) {
            readEach(LEVELS, list, builder::addLevel);
        } else {
            refuse(objects.get(0));
        }
    }

    private void readLists(Map<?, ?> object) {
        List<String> seen = new ArrayList<>();
        object.forEach((written, value) -> {
            String key = LISTS.find(written);
            if (key == null) {
                noSuchKey(written.toString(), LISTS.names());
            } else if (seen.contains(key)) {
                builder.fault(key, "Is given twice, once as " + SpellingHints.quote(written.toString()) + ".");
            } else {
                seen.add(key);
                readEach(
                        key,
                        value instanceof List<?> list ? list : List.of(),
                        key.equals(LEVELS) ? builder::addLevel : builder::addObjectSet);
            }
        });
    }

    private void readEach(String key, List<?> entries, BiConsumer<Map<?, ?>, String> reader) {
        if (entries.isEmpty() || entries.size() > MOST_DOCUMENTS) {
            builder.fault(key, "Must be a list of 1 to " + MOST_DOCUMENTS + " entries.");
            return;
        }
        for (int i = 0; i < entries.size(); i++) {
            String path = key + "[" + i + "]";
            if (entries.get(i) instanceof Map<?, ?> object) {
                reader.accept(object, path);
            } else {
                builder.fault(path, "Must be an object.");
            }
        }
    }

    /** Every key of a level may be left out, so without this any JSON object would be the default board. */
    private void refuse(Map<?, ?> object) {
        builder.fault(
                "",
                BadFileProblems.otherFormat(
                        "No key marks this JSON as ours; the plainest level is {\"mode\": \"match\"}."));
        object.keySet().stream()
                .map(Object::toString)
                .filter(key ->
                        EVERY_KEY.stream().map(ObjectNormalizer::fold).noneMatch(ObjectNormalizer.fold(key)::equals))
                .limit(STRANGE_KEYS_NAMED)
                .forEach(key -> noSuchKey(key, EVERY_KEY));
    }

    private void noSuchKey(String key, List<String> known) {
        builder.fault(SpellingHints.shorten(key), "There is no such key." + SpellingHints.suggestion(key, known));
    }

    private static boolean isObjectSet(Map<?, ?> object) {
        LenientObject keys = new LenientObject(object);
        return keys.has("shop")
                || (keys.get(LEVELS) instanceof List<?> tiers && !tiers.isEmpty() && tiers.get(0) instanceof String);
    }

    private static long likenessToLevel(Map<?, ?> object) {
        return DocumentNormalizers.likeness(
                object, DocumentNormalizers.ofLevel(DocumentNormalizers.likeliestMode(object)));
    }
}
