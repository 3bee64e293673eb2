package dev.gemfall.server.release;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a release left for every later one to open: a backup of its database, what it answered about that, and golden
 * replays. {@link ReleaseRecorder} writes these files once, and they never change.
 */
record KeptRelease(Path directory) {
    static final Path ALL = Path.of("src/test/resources/releases");

    /** @param files the SHA-256 of uploaded files, by URL */
    record Memory(Instant at, List<Witness> players, Map<String, String> files) {}

    /** @param answers by route */
    record Witness(String token, Map<String, JsonNode> answers) {}

    static List<KeptRelease> all() throws IOException {
        try (Stream<Path> directories = Files.list(ALL)) {
            return directories.sorted().map(KeptRelease::new).toList();
        }
    }

    Path backup() {
        return directory.resolve("database.sql.gz");
    }

    Memory memory() throws IOException {
        return read("answers", Memory.class);
    }

    /** Each has the fields of {@code GET /replays/{id}} that decide a game, and its last state. */
    JsonNode replays() throws IOException {
        return read("replays", JsonNode.class);
    }

    void keep(Memory memory, List<JsonNode> replays) throws IOException {
        write("answers", memory);
        write("replays", replays);
    }

    @Override
    public String toString() {
        return directory.getFileName().toString();
    }

    private <T> T read(String name, Class<T> type) throws IOException {
        try (InputStream file = new GZIPInputStream(Files.newInputStream(directory.resolve(name + ".json.gz")))) {
            return JsonMapper.shared().readValue(file, type);
        }
    }

    private void write(String name, Object content) throws IOException {
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(directory.resolve(name + ".json.gz")))) {
            JsonMapper.shared().writeValue(file, content);
        }
    }
}
