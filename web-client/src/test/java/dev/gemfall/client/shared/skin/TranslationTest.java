package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class TranslationTest {
    private final JsonValue german = FakePlatform.siteFile("messages/de.json");

    @ParameterizedTest
    @ValueSource(strings = {"messages", "parts/account", "parts/events", "parts/garden"})
    void germanHasEveryMessageWithTheSameValuesInIt(String folder) {
        JsonValue english = FakePlatform.siteFile(folder + "/en.json");
        JsonValue translated = FakePlatform.siteFile(folder + "/de.json");

        assertThat(translated.keys().stream().filter(key -> !key.startsWith("name.")))
                .containsExactlyElementsOf(english.keys());
        assertThat(english.keys())
                .allSatisfy(
                        key -> assertThat(slots(translated.text(key))).as(key).isEqualTo(slots(english.text(key))));
    }

    @Test
    void andExactlyTheNamesOfTheStarterContent() throws IOException {
        Set<String> names = new HashSet<>();
        try (Stream<Path> files = Files.walk(Path.of("../db/content"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                JsonNode content = JsonMapper.shared().readTree(file);
                Stream.of("name", "chapter")
                        .forEach(key -> content.findValuesAsString(key).forEach(name -> names.add("name." + name)));
            }
        }
        JsonValue garden = FakePlatform.siteFile("parts/garden/de.json");
        assertThat(Stream.concat(german.keys().stream(), garden.keys().stream()).filter(key -> key.startsWith("name.")))
                .hasSameElementsAs(names);
    }

    @Test
    void anAdminsOwnNameStaysAsItIs() {
        Translations messages = new Translations(german);

        assertThat(List.of(messages.name("Orchard"), messages.name("My {0} level"), messages.number(12_500)))
                .containsExactly("Obstgarten", "My {0} level", "12.500");
    }

    private static Set<String> slots(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(match -> match.group())
                .collect(Collectors.toSet());
    }
}
