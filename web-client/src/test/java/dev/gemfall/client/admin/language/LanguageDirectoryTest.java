package dev.gemfall.client.admin.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LanguageDirectoryTest {
    private static final Map<String, String> NAMES = Map.of(
            "fr in en", "French", "fr in fr", "français", "ee in en", "Ewe", "pt-BR in en", "Brazilian Portuguese");

    private final LanguageDirectory directory =
            new LanguageDirectory((code, language) -> NAMES.getOrDefault(code + " in " + language, ""));

    @Test
    void listsTheLanguagesThatHaveAName() {
        assertThat(directory.englishNames()).containsExactly("Brazilian Portuguese", "Ewe", "French");
    }

    @Test
    void findsALanguageByEitherOfItsNamesBeforeItTakesOneForACode() {
        assertThat(directory.codeOf("french")).isEqualTo("fr");
        assertThat(directory.codeOf("Français")).isEqualTo("fr");
        assertThat(directory.codeOf("Ewe")).isEqualTo("ee");
    }

    @Test
    void leavesOnlyWhatLooksLikeACodeToTheServer() {
        assertThat(directory.codeOf("es_MX")).isEqualTo("es-MX");
        assertThat(List.of("", "Frensh", "a/b", ".."))
                .allSatisfy(typed -> assertThat(directory.codeOf(typed)).isNull());
    }
}
