package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.Milestone;
import dev.gemfall.client.shared.api.model.PlayerEvent;
import dev.gemfall.client.shared.skin.Skin;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QuestProgressTest {
    @Test
    void theTaskIsTheNextMilestoneAndStaysTheLastOnceAllAreReached() {
        assertThat(Stream.of(0, 2, 3, 10, 99).map(count -> at(count, 0).task(Fixtures.ENGLISH)))
                .containsExactly("Win 3 levels", "Win 3 levels", "Win 10 levels", "Win 10 levels", "Win 10 levels");
        assertThat(Stream.of(0, 2, 3, 10, 99).map(count -> at(count, 0).percent()))
                .containsExactly(0, 66, 30, 100, 100);
        assertThat(at(99, 0).shownCount()).isEqualTo(10);
    }

    @Test
    void onlyTheGameThatCrossesAMilestoneHasReachedIt() {
        assertThat(Stream.of(at(2, 2), at(3, 1), at(4, 1), at(11, 11), at(11, 1))
                        .map(QuestProgress::lastGameReachedMilestone))
                .containsExactly(false, true, false, true, false);
    }

    @Test
    void everyGoalHasItsOwnWordsAndPictureAndAnUnknownOneStillReads() {
        Skin skin = new Skin(FakePlatform.siteFile("skin/skin.json"));
        Stream<String> goals = FakePlatform.messages("game", "en").keys().stream()
                .filter(key -> key.startsWith("goal.") && !key.equals("goal.score"))
                .map(key -> key.substring("goal.".length()));

        assertThat(Stream.concat(goals, Stream.of("wins", "stars", "gems", "bonuses", "merges", "0", "6")))
                .allMatch(counts -> Fixtures.ENGLISH.has("quest.task." + counts))
                .noneMatch(counts -> counting(counts).sprite(skin).equals("quests"));
        assertThat(counting("snail").task(Fixtures.ENGLISH)).isEqualTo("Collect 5 × snail");
        assertThat(counting("snail").sprite(skin)).isEqualTo("quests");
    }

    @Test
    void aResultShowsPrizesFirstAndNeitherOtherGamesNorQuestsThatWereDoneBefore() {
        List<PlayerEvent> events = List.of(
                Fixtures.quest("going", 1, 1),
                Fixtures.quest("done-before", 12, 1),
                Fixtures.quest("other-game", 3, 1).lastGame("other"),
                Fixtures.quest("cup", 1, 1).kind("cup"),
                Fixtures.quest("prize", 3, 1));

        assertThat(ResultGains.gainsOf(events, "game"))
                .extracting(PlayerEvent::id)
                .containsExactly("prize", "cup", "going");
    }

    private static QuestProgress at(int count, int lastGain) {
        return QuestProgress.of(Fixtures.quest("quest", count, lastGain));
    }

    private static QuestProgress counting(String counts) {
        return new QuestProgress(counts, List.of(new Milestone().at(5)), 0, 0);
    }
}
