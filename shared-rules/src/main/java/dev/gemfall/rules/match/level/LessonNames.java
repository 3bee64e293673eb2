package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;

/** What a level can introduce to its player, by the key {@code introduces}. */
public final class LessonNames {
    private static final List<String> COMBINATIONS = List.of(
            "rocket+rocket",
            "rocket+bomb",
            "bomb+bomb",
            "flyer+flyer",
            "flyer+cargo",
            "multicolor+bonus",
            "multicolor+multicolor");

    private LessonNames() {}

    /** Every kind, combination and booster, and the features that are none of those. */
    public static List<String> all() {
        List<String> lessons = new ArrayList<>();
        for (Kind kind : KindCatalogue.kinds()) {
            lessons.add(kind.word());
        }
        lessons.addAll(COMBINATIONS);
        lessons.addAll(Booster.words());
        lessons.addAll(List.of("teleports", "separators", "slide", "seconds"));
        return lessons;
    }

    static List<String> read(FieldReader level) {
        List<String> lessons = TextSplitter.list(MatchKeys.INTRODUCES.read(level), ',');
        for (String lesson : lessons) {
            if (level.isNew() && !all().contains(lesson)) {
                level.fault(
                        "introduces",
                        "There is no lesson " + SpellingHints.quote(lesson) + "."
                                + SpellingHints.suggestion(lesson, all()));
            }
        }
        return List.copyOf(lessons);
    }
}
