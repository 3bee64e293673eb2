package dev.gemfall.server.standing.progress;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.LevelUnlocks;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.economy.wallet.EconomySettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Levels")
@RestController
@RequestMapping(ApiPaths.V1 + "/levels")
record LevelController(
        LevelCatalogue catalogue,
        LevelUnlocks unlocks,
        UpcomingLessons lessons,
        PlayerProgress progress,
        LevelDifficulties difficulties,
        Settings settings) {
    /**
     * A level as it stands for one player.
     *
     * @param pays the coins that a win with one, two and three stars would pay them now, before those collected
     * @param bestPayout what the level has paid them, and will not pay again
     * @param startingBonuses whether the level takes them
     */
    record LevelSummary(
            String id,
            String mode,
            ContentName name,
            @Nullable ContentName chapter,
            int position,
            int number,
            boolean unlocked,
            int stars,
            int bestScore,
            int bestPayout,
            List<Integer> pays,
            Difficulty difficulty,
            int difficultyPay,
            boolean startingBonuses) {}

    /** {@code taughtLater} has what the levels that the player has yet to reach introduce, with each one's number. */
    record LevelDetail(
            @JsonUnwrapped LevelSummary summary, Map<String, Object> level, Map<String, Integer> taughtLater) {}

    @Operation(summary = "The levels in the order of play, with the player's progress")
    @GetMapping
    Page<LevelSummary> listLevels(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(defaultValue = "0") int after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        LevelList list = catalogue.list();
        return Page.of(limit, count -> summaries(caller, list, list.after(after, count)), LevelSummary::position);
    }

    @Operation(summary = "One level with its document, to show its goals before a game starts")
    @GetMapping("/{id}")
    @Refuses(ErrorCode.NO_SUCH_LEVEL)
    LevelDetail showLevel(@AuthenticationPrincipal Caller caller, @PathVariable String id) {
        LevelList list = catalogue.list();
        ListedLevel level = list.find(id).seenBy(caller.id());
        return new LevelDetail(
                summaries(caller, list, List.of(level)).get(0),
                catalogue.revision(level.revisionId()).forPlayers(),
                lessons.after(caller.id(), list, level.mode(), level.position()));
    }

    private List<LevelSummary> summaries(Caller caller, LevelList list, List<ListedLevel> listed) {
        List<ListedLevel> levels =
                listed.stream().map(level -> level.seenBy(caller.id())).toList();
        List<String> ids = levels.stream().map(ListedLevel::id).toList();
        Set<String> unlocked = unlocks.among(caller.id(), list, ids);
        Map<String, LevelBest> bests = progress.bests(caller.id(), ids);
        EconomySettings economy = settings.get(EconomySettings.SETTING);
        Function<ListedLevel, Difficulty> rated = difficulties.of(levels);
        return levels.stream()
                .map(level -> summary(
                        level,
                        list.chaptersOf(level.mode()).nameFor(level),
                        unlocked.contains(level.id()),
                        bests.getOrDefault(level.id(), LevelBest.NONE),
                        rated.apply(level),
                        economy))
                .toList();
    }

    private static LevelSummary summary(
            ListedLevel level,
            @Nullable ContentName chapter,
            boolean unlocked,
            LevelBest best,
            Difficulty difficulty,
            EconomySettings economy) {
        IntUnaryOperator unpaid = worth -> level.outline().paysForStars() ? Math.max(0, worth - best.payout()) : 0;
        List<Integer> pays = Stream.of(1, 2, 3)
                .map(stars -> unpaid.applyAsInt(difficulty.payout(economy, stars)))
                .toList();
        return new LevelSummary(
                level.id(),
                level.mode(),
                level.name(),
                chapter,
                level.position(),
                level.number(),
                unlocked,
                best.stars(),
                best.score(),
                best.payout(),
                pays,
                difficulty,
                pays.get(2) - unpaid.applyAsInt(economy.payout(3)),
                level.outline().takesStartingBonuses());
    }
}
