package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.DailyChallenge;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.board.lesson.LessonCellFinder;
import dev.gemfall.client.shared.board.lesson.LessonPictures;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.obstacle.Coin;
import java.util.List;
import java.util.Objects;

/** What the card of a level on the board says of its goals, its lessons and its pay. */
public final class BoardLevelCardContent {
    private static final List<String> ROCKETS = List.of("rocket-h", "rocket-v");

    private BoardLevelCardContent() {}

    public static void describeLevel(Ui ui, Element card, LevelDetail level) {
        MatchGame preview = preview(level.level());
        List<String> lessons = preview.level().presentation().lessons();
        describe(ui, card, preview, lessons);
        card.find(".stars").setHidden(!lessons.isEmpty() && level.stars() == 0);
        int most = level.pays().isEmpty() ? 0 : level.pays().get(level.pays().size() - 1);
        boolean hasCoins = Lists.any(preview.level().kinds(), kind -> Coin.GOAL.equals(kind.goal()));
        card.find(".prize span")
                .setText(ui.text((most > 0 ? "start.pays" : "start.paidInFull") + (hasCoins ? ".coins" : ""), most));
    }

    /** The challenge comes from anywhere in the campaign, so it explains all that is on its board. */
    public static void describeChallenge(Ui ui, Element card, DailyChallenge challenge) {
        MatchGame preview = preview(challenge.level());
        card.find(".name").setText(Objects.requireNonNullElse(preview.level().name(), ""));
        describe(ui, card, preview, LessonCellFinder.lessonsFor(preview.level()));
    }

    private static MatchGame preview(JsonValue level) {
        return (MatchGame) GameSpec.of(Levels.readStored(level.tree()), null, 1).open(Stakes.PRACTICE);
    }

    private static void describe(Ui ui, Element card, MatchGame preview, List<String> lessons) {
        int seconds = preview.level().goals().seconds();
        int moves = preview.position().limit().movesLeft();
        String moveLimit = moves < 0 ? ui.text("start.noLimit") : ui.text("start.moves", moves);
        GoalChip.addAll(ui, card.find(".goals"), preview);
        card.find(".limit").setText(seconds > 0 ? ui.text("start.seconds", seconds) : moveLimit);
        addLessons(ui, card.find(".lessons"), lessons);
    }

    /** The two rockets share a line. */
    private static void addLessons(Ui ui, Element list, List<String> lessons) {
        boolean bothRockets = lessons.containsAll(ROCKETS);
        for (String lesson : lessons) {
            if (!bothRockets || !ROCKETS.contains(lesson)) {
                Widgets.addLesson(ui, list, lesson);
            } else if (lesson.equals(ROCKETS.get(0))) {
                Widgets.addLesson(
                        ui, list, LessonPictures.inARow(ROCKETS), ui.text("thing.rocket"), ui.text("start.rockets"));
            }
        }
        list.setHidden(lessons.isEmpty());
    }
}
