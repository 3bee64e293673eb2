package dev.gemfall.server.content.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.language.MessageFiles;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class BuiltInMessagesTest {
    private final BuiltInMessages builtIn = new BuiltInMessages(JsonMapper.shared());

    BuiltInMessagesTest() throws IOException {}

    @Test
    void germanHasEveryMessageWithItsPlaceholders() {
        assertThat(builtIn.in("de").keySet())
                .containsExactlyElementsOf(builtIn.english().keySet());
        for (String language : BuiltInMessages.LANGUAGES) {
            assertThat(builtIn.in(language)).allSatisfy((key, text) -> {
                assertThat(builtIn.faultOf(key, text)).as(key).isEmpty();
                assertThat(StoredTranslations.faultOf(key, text)).as(key).isEmpty();
                assertThat(builtIn.english()).containsKey(PluralForm.baseOf(key));
                assertThat(NameKeys.isOne(key)).as(key).isFalse();
            });
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            start.moves      | en {0} coups      |
            start.moves      | en coups          | Has lost the placeholder {0}.
            start.moves      | en { 0 } coups    | Has lost the placeholder {0}.
            start.moves      | {0} coups et {1}  | Has {1}, which the game would not fill in.
            start.moves      | {0} {coups}       | Has {coups}, which the game would not fill in.
            start.moves.one  | en un coup        |
            start.moves.one  | en {0} coup       |
            start.moves.two  | en deux coups     |
            start.moves.few  | en quelques coups | Has lost the placeholder {0}.
            won.coins.one    | une pièce         |
            shop.buy         | {0} pièces: {1}   |
            shop.buy.two     | deux pièces       | Has lost the placeholder {1}.
            """)
    void aTranslationKeepsItsPlaceholders(String key, String text, String fault) {
        assertThat(builtIn.faultOf(key, text)).isEqualTo(Optional.ofNullable(fault));
    }

    @ParameterizedTest
    @CsvSource({"fr, [ONE]", "ja, [ONE]", "ru, '[ONE, FEW]'", "pl, '[ONE, FEW]'", "ar, '[ZERO, ONE, TWO, FEW, MANY]'"})
    void aTranslatorIsAskedForTheFormsOfTheLanguage(String language, String forms) {
        assertThat(PluralForm.wantedIn(language).keySet()).hasToString(forms);
    }

    @Test
    void anEnglishSingularInAnotherLanguageIsForOneAlone() {
        assertThat(with("ru", Map.of("coins", "Монеты")).messagesIn("ru", MessageFiles.GAME))
                .contains(Map.entry("won.coins", "+{0} coins"), Map.entry("won.coins.one", "+1 coin"));
    }

    @ParameterizedTest
    @CsvSource({
        "zh, zh-CN, true",
        "zh, zh-Hant, false",
        "zh, zh-TW, false",
        "zh-Hant, zh-HK, true",
        "sr, sr-Latn, false"
    })
    void aLanguageInheritsOnlyWithinItsScript(String uploaded, String language, boolean inherits) {
        assertThat(with(uploaded, Map.of("coins", "x")).writtenIn(language).containsKey("coins"))
                .isEqualTo(inherits);
    }

    @Test
    void aTextThatALaterReleaseHasOutdatedGivesWayToEnglish() {
        Languages languages =
                with("fr", Map.of("start.moves", "en {0} ou {1} coups", "coins", "Pièces", "gone", "Parti"));

        assertThat(languages.messagesIn("fr", MessageFiles.GAME))
                .contains(Map.entry("start.moves", "in {0} moves"), Map.entry("coins", "Pièces"))
                .doesNotContainKey("gone");
    }

    private Languages with(String language, Map<String, String> texts) {
        return new Languages(builtIn, new StarterNames(JsonMapper.shared()), StoredTranslations.NONE)
                .with(language, texts);
    }
}
