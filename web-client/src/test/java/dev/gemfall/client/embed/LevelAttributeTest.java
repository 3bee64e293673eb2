package dev.gemfall.client.embed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.rules.testing.RandomGames;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LevelAttributeTest {
    private final Json json = new FakePlatform();

    @Test
    void theUsualValuesAreThoseOfAnEmptyLevel() {
        Map<String, Object> usual = new HashMap<>();
        LevelAttribute.ALL.forEach(property -> usual.put(property.key(), property.usual()));

        PracticeGame spelledOut = new PracticeGame(ElementAttributes.levelOf(usual), 1);
        PracticeGame empty = new PracticeGame(Map.of(), 1);

        assertThat(spelledOut.game().hash()).isEqualTo(empty.game().hash());
        assertThat(spelledOut.game().level())
                .usingRecursiveComparison()
                .comparingOnlyFields("gems", "rules", "goals", "saved", "presentation")
                .isEqualTo(empty.game().level());
    }

    @Test
    void everyKeyOfAnyLevelSurvivesItsAttribute() {
        for (int seed = 0; seed < 50; seed++) {
            new RandomGames(seed).level().forEach((key, value) -> {
                LevelAttribute property = LevelAttribute.named(key);
                String text = property.write(value, json);
                assertThat(json.write(text == null ? property.usual() : property.read(text, json)))
                        .as(key)
                        .isEqualTo(json.write(value));
            });
        }
    }

    @Test
    void anAttributeIsWrittenWithHyphensOrWithout() {
        assertThat(LevelAttribute.named("outOfMovesSound").attributes())
                .containsExactly("out-of-moves-sound", "outofmovessound");
    }

    @Test
    void aFlagIsOnUnlessItSaysFalse() {
        assertThat(Stream.of("", "true", "deal", "false", "no").map(text -> LevelAttribute.DEAL.read(text, json)))
                .containsExactly(true, true, true, false, "no");
    }
}
