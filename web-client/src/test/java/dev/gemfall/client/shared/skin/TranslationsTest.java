package dev.gemfall.client.shared.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.NumberRules;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TranslationsTest {
    @Test
    void englishHasAFormForOne() {
        Translations english = FakePlatform.english("game");

        assertThat(Stream.of(0, 1, 1200).map(moves -> english.text("start.moves", moves)))
                .containsExactly("in 0 moves", "in one move", "in 1,200 moves");
    }

    @Test
    void theLanguageChoosesTheFormOfEveryNumber() {
        Translations russian = russian(Map.of("moves", "{0} ходов", "moves.one", "{0} ход", "moves.few", "{0} хода"));

        assertThat(Stream.of(1, 2, 5, 21).map(moves -> russian.text("moves", moves)))
                .containsExactly("1 ход", "2 хода", "5 ходов", "21 ход");
    }

    @Test
    void aFormThatLacksTheNumberIsForOneAlone() {
        Translations russian = russian(Map.of("place", "Место {0}", "place.one", "Ты впереди"));

        assertThat(Stream.of(1, 21).map(place -> russian.text("place", place)))
                .containsExactly("Ты впереди", "Место 21");
    }

    @Test
    void aNameInAnotherScriptDoesNotTurnItsSentenceAround() {
        Translations texts = russian(Map.of("english", "{0} has left.", "arabic", "{0} غادر."));

        assertThat(texts.text("english", "Søren")).isEqualTo("Søren has left.");
        assertThat(texts.text("english", "علي")).isEqualTo("\u2068علي\u2069 has left.");
        assertThat(texts.text("arabic", "Søren")).isEqualTo("\u200f\u2068Søren\u2069 غادر.");
    }

    private static Translations russian(Map<String, String> texts) {
        Map<Integer, String> forms = Map.of(1, "one", 2, "few", 5, "many", 21, "one");
        return new Translations(new JsonValue(texts), new NumberRules() {
            @Override
            public String format(double number) {
                return String.valueOf((int) number);
            }

            @Override
            public String pluralForm(int number) {
                return forms.get(number);
            }
        });
    }
}
