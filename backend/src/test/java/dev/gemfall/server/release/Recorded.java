package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Compares an answer with one that an earlier release gave. */
final class Recorded {
    private Recorded() {}

    /** A later release may add fields, and items to a page. It may not lose or change any. */
    static void assertStillHolds(String where, JsonNode recorded, JsonNode present) {
        assertThat(differences(where, recorded, present)).isEmpty();
    }

    private static Stream<String> differences(String path, JsonNode recorded, JsonNode present) {
        if (recorded.isObject()) {
            return recorded.propertyNames().stream()
                    .flatMap(name -> differences(path + "." + name, recorded.get(name), present.path(name)));
        }
        if (recorded.isArray() && path.endsWith(".items")) {
            return lostItems(path, recorded, present);
        }
        if (recorded.isArray() && recorded.size() == present.size()) {
            return IntStream.range(0, recorded.size())
                    .boxed()
                    .flatMap(i -> differences(path + "[" + i + "]", recorded.get(i), present.path(i)));
        }
        return recorded.equals(present) ? Stream.empty() : Stream.of(path + " was " + recorded + " and is " + present);
    }

    private static Stream<String> lostItems(String path, JsonNode recorded, JsonNode present) {
        int found = 0;
        for (JsonNode item : present) {
            if (found < recorded.size()
                    && differences("", recorded.get(found), item).findAny().isEmpty()) {
                found++;
            }
        }
        return found == recorded.size()
                ? Stream.empty()
                : Stream.of(path + " has lost or moved " + recorded.get(found));
    }
}
