package dev.gemfall.server.content.skin;

import dev.gemfall.rules.tree.TreeBuilder;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/**
 * A manifest, or the part of one that an uploaded skin changes. Files are paths against {@code /skin/}.
 *
 * @param sounds each a file, or a list of tones
 * @param music a file, or a tune
 */
record SkinManifest(
        @Nullable String title,
        SortedMap<String, String> palette,
        SortedMap<String, String> sprites,
        SortedMap<String, Object> sounds,
        @Nullable Object music) {
    /** Keys are sorted, so that equal designs are equal texts. */
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    static SkinManifest empty() {
        return new SkinManifest(null, new TreeMap<>(), new TreeMap<>(), new TreeMap<>(), null);
    }

    static SkinManifest parse(String text) {
        return JSON.readValue(text, SkinManifest.class);
    }

    String text() {
        return JSON.writeValueAsString(toTree());
    }

    Map<String, Object> toTree() {
        return TreeBuilder.of("title", title)
                .and("palette", palette)
                .and("sprites", sprites)
                .and("sounds", sounds)
                .and("music", music)
                .build();
    }

    /** Fills what this leaves out from a whole manifest. The result's maps are its own. */
    SkinManifest over(SkinManifest base) {
        SortedMap<String, String> allSprites = new TreeMap<>();
        base.sprites.forEach((name, file) ->
                allSprites.put(name, sprites.getOrDefault(name, sprites.getOrDefault(base.leaderOf(name), file))));
        SortedMap<String, Object> allSounds = new TreeMap<>(base.sounds);
        allSounds.putAll(sounds);
        return new SkinManifest(
                title == null ? base.title : title,
                SkinPalette.over(palette, base.palette),
                allSprites,
                allSounds,
                music == null ? base.music : music);
    }

    /** The sprite whose file this one borrows, as {@code goal-coin} does that of {@code coin}; else itself. */
    String leaderOf(String sprite) {
        String stem = SkinFiles.stem(sprites.getOrDefault(sprite, sprite));
        return sprites.containsKey(stem) ? stem : sprite;
    }

    /** Of a whole manifest, as is {@link #sky}. */
    String favicon() {
        return Objects.requireNonNull(sprites.get("favicon"));
    }

    String sky() {
        return Objects.requireNonNull(palette.get("sky"));
    }

    Set<String> files() {
        Set<String> files = new TreeSet<>(sprites.values());
        Stream.concat(sounds.values().stream(), Stream.ofNullable(music))
                .filter(String.class::isInstance)
                .forEach(file -> files.add((String) file));
        return files;
    }
}
