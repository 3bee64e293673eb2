package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemfall.server.content.level.ChapterList.ListedChapter;
import dev.gemfall.server.core.language.ContentName;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChapterListTest {
    @Test
    void aLevelThatNamesNoChapterStaysInTheOneBefore() {
        ChapterList chapters = named(Arrays.asList(null, "Pond", null, "Pond", "Woods", "Pond"));

        assertThat(chapters.holding(1, 6))
                .extracting(
                        ListedChapter::position,
                        ListedChapter::number,
                        chapter -> chapter.name().written(),
                        chapter -> chapter.levels().size())
                .containsExactly(
                        tuple(1, 0, "", 1), tuple(2, 1, "Pond", 3), tuple(3, 2, "Woods", 1), tuple(4, 3, "Pond", 1));
        assertThat(chapters.holding(4, 5)).extracting(ListedChapter::position).containsExactly(2, 3);
    }

    @Test
    void aLongRunGoesOnAsAnotherChapter() {
        ChapterList chapters = named(Collections.nCopies(101, "Pond"));

        assertThat(chapters.holding(-9, 999))
                .extracting(
                        ListedChapter::number,
                        chapter -> chapter.name().written(),
                        chapter -> chapter.levels().size())
                .containsExactly(tuple(1, "Pond", 50), tuple(2, "Pond", 50), tuple(3, "Pond", 1));
    }

    @Test
    void noLevelsMakeNoChapters() {
        assertThat(named(List.of()).size()).isZero();
        assertThat(named(List.of()).holding(-10, 10)).isEmpty();
    }

    private static ChapterList named(List<String> chapters) {
        return new ChapterList(IntStream.range(0, chapters.size())
                .mapToObj(index -> new ListedLevel(
                        "level-" + index,
                        "match",
                        index + 1,
                        index + 1,
                        index,
                        new LevelOutline(
                                null,
                                chapters.get(index) == null ? null : ContentName.of(chapters.get(index)),
                                List.of(),
                                true,
                                false,
                                false,
                                false,
                                0)))
                .toList());
    }
}
