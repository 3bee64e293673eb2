package dev.gemfall.rules.testing;

import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The shipped boards. */
public final class Campaign {
    private static final Path FILES = Path.of("../db/content/levels");

    private Campaign() {}

    /** In the order of play. */
    public static List<Map<String, Object>> documents() throws IOException {
        List<Map<String, Object>> documents = new ArrayList<>();
        try (Stream<Path> files = Files.list(FILES)) {
            for (Path file : files.sorted().toList()) {
                documents.add(Trees.object(Files.readString(file)));
            }
        }
        return documents;
    }

    public static List<MatchLevel> levels() throws IOException {
        return documents().stream().map(MatchLevelReader::read).toList();
    }
}
