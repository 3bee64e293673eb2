package dev.gemfall.server.content.fileformat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** Reads files that a test writes as text. */
final class Reading {
    static final JsonMapper JSON = new JsonMapper();

    /** Each fault is written as {@code path: message}. {@code line} is null unless the file cannot be parsed. */
    record Refusal(List<String> faults, Object line) {}

    private Reading() {}

    static FileContent read(String file) {
        return FileFormats.read(file.getBytes(UTF_8));
    }

    static Map<String, Object> level(String file) {
        List<Map<String, Object>> levels = read(file).levels();
        assertThat(levels).hasSize(1);
        return levels.get(0);
    }

    /** The rows of the level's tiles, between slashes. */
    static String tiles(String file) {
        return String.join(" / ", JSON.convertValue(level(file).get("tiles"), String[].class));
    }

    static List<String> warnings(String file) {
        return read(file).warnings().stream().map(Fault::toString).toList();
    }

    static Refusal refusal(byte[] file) {
        Map<String, Object> problem = assertThrows(Problem.class, () -> FileFormats.read(file))
                .getBody()
                .getProperties();
        assertThat(problem).containsEntry("code", "bad_file");
        List<?> faults = (List<?>) problem.get("faults");
        return new Refusal(faults.stream().map(Object::toString).toList(), problem.get("line"));
    }

    static Refusal refusal(String file) {
        return refusal(file.getBytes(UTF_8));
    }

    /** The one fault of a file. */
    static String fault(String file) {
        return fault(file.getBytes(UTF_8));
    }

    static String fault(byte[] file) {
        List<String> faults = refusal(file).faults();
        assertThat(faults).hasSize(1);
        return faults.get(0);
    }

    static Object tree(String json) {
        return JSON.readValue(json, Object.class);
    }
}
