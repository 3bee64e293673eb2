package dev.gemfall.server.content.level;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Level;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.NameField;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What lists need to know of a {@link Level}. It is small enough to keep in memory for every level there is. */
public record LevelOutline(
        @Nullable ContentName name,
        @Nullable ContentName chapter,
        List<String> lessons,
        boolean paysForStars,
        boolean endless,
        boolean timed,
        boolean takesStartingBonuses,
        int tiers) {
    static LevelOutline of(Map<?, ?> document) {
        Level level = Levels.readStored(document);
        return new LevelOutline(
                NameField.NAME.in(document).orElse(null),
                NameField.CHAPTER.in(document).orElse(null),
                level.lessons(),
                level.paysForStars(),
                level.isEndless(),
                level.isTimed(),
                level.takesStartingBonuses(),
                level.tiers());
    }

    /** As its designer wrote it; empty if the level names none. */
    public String writtenChapter() {
        return chapter == null ? "" : chapter.written();
    }
}
