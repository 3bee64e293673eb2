package dev.gemfall.server.content.road;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.content.level.LevelOutline;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.language.ContentName;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoadChapterTest {
    private static final List<String> CAMPAIGN =
            List.of("Garden", "Orchard", "Pond", "Greenhouse", "Seaside", "Woods", "Snowfield", "Moonlight");

    @Test
    void theSceneriesComeInTurnUnderNamesOfTheirOwn() {
        List<String> chapters = new ArrayList<>(CAMPAIGN);
        for (int i = 0; i < 9; i++) {
            chapters.add(after(chapters).name());
        }

        assertThat(chapters.subList(8, 17)).startsWith("Garden 2", "Orchard 2").endsWith("Moonlight 2", "Garden 3");
        assertThat(after(List.of("Pond 7", "Orchard", "Red Desert")).name()).isEqualTo("Pond 8");
        assertThat(after(List.of("Red Desert")).name()).isEqualTo("Garden");
    }

    @Test
    void aChapterEndsOnAMultipleOfTenAndIsNeverTiny() {
        assertThat(List.of(0, 79, 80, 83, 85, 86))
                .map(size -> after(Collections.nCopies(size, "Garden")).length())
                .containsExactly(10, 11, 10, 7, 5, 14);
    }

    private static RoadChapter after(List<String> chapterOfEachLevel) {
        List<ListedLevel> levels = chapterOfEachLevel.stream()
                .map(chapter -> new LevelOutline(
                        null,
                        chapter == null ? null : ContentName.of(chapter),
                        List.of(),
                        true,
                        false,
                        false,
                        false,
                        0))
                .map(outline -> new ListedLevel("a", "match", 1, 1, 1, outline))
                .toList();
        return RoadChapter.after(levels, 0, Integer.MAX_VALUE);
    }
}
