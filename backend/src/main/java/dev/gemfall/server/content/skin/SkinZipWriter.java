package dev.gemfall.server.content.skin;

import dev.gemfall.server.content.asset.MediaFile;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A whole skin laid out for editing: each piece in a file that is named after it. */
final class SkinZipWriter {
    private static final JsonMapper JSON =
            JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

    private final SkinManifest manifest;

    /** Where each file of the zip comes from. */
    private final Map<String, String> sources = new TreeMap<>();

    SkinZipWriter(SkinManifest changes, SkinManifest ours) {
        SkinManifest whole = changes.over(ours);
        SortedMap<String, String> sprites = new TreeMap<>();
        whole.sprites().forEach((name, file) -> {
            String leader = ours.leaderOf(name);
            sprites.put(name, place("art/" + (file.equals(whole.sprites().get(leader)) ? leader : name), file));
        });
        SortedMap<String, Object> sounds = new TreeMap<>();
        whole.sounds()
                .forEach((name, sound) ->
                        sounds.put(name, sound instanceof String file ? place("sounds/" + name, file) : sound));
        Object music = whole.music() instanceof String file ? place("sounds/" + SkinReader.MUSIC, file) : whole.music();
        manifest = new SkinManifest(whole.title(), whole.palette(), sprites, sounds, music);
    }

    /** With the paths that the zip has. */
    SkinManifest manifest() {
        return manifest;
    }

    /** The path against {@code /skin/} of a file of the zip. */
    String sourceOf(String path) {
        return Objects.requireNonNull(sources.get(path));
    }

    /** A file at a time. After a failure the zip is left unfinished, so that it cannot pass for a whole one. */
    void zip(Function<String, byte[]> contentOfSource, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        zip.putNextEntry(new ZipEntry(SkinZipReader.MANIFEST));
        zip.write(JSON.writeValueAsBytes(manifest.toTree()));
        for (Map.Entry<String, String> file : sources.entrySet()) {
            zip.putNextEntry(new ZipEntry(file.getKey()));
            zip.write(contentOfSource.apply(file.getValue()));
        }
        zip.close();
    }

    private String place(String stem, String source) {
        String path = source.startsWith(MediaFile.FOLDER) ? stem + source.substring(source.lastIndexOf('.')) : source;
        sources.put(path, source);
        return path;
    }
}
