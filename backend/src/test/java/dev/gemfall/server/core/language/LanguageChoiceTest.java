package dev.gemfall.server.core.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageChoiceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                  | fr-CH, de-CH;q=0.8, en;q=0.5 | de
                  | fr, en;q=0.9, de;q=0.8       | en
                  | en;q=0.1, de                 | de
                  | de;q=0, fr                   | en
                  | pt-PT                        | pt-BR
                  | de-AT                        | de-AT
                  | zh-TW                        | zh-Hant
                  | zh                           | zh-Hans
                  | ;;q=                         | en
            en    | de                           | en
            ../x  | de                           | de
            """)
    void theNearestOfferedLanguageIsChosen(String chosen, String header, String expected) {
        var offered = new TreeSet<>(List.of("de", "de-AT", "en", "pt-BR", "zh-Hans", "zh-Hant"));

        assertThat(LanguageChoice.of(chosen, header).among(offered)).hasValue(expected);
    }
}
