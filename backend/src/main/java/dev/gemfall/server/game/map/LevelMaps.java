package dev.gemfall.server.game.map;

import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.ChapterList;
import dev.gemfall.server.content.level.ChapterList.ListedChapter;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.LevelUnlocks;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.content.road.RoadKeeper;
import dev.gemfall.server.game.map.LevelMap.MapChapter;
import dev.gemfall.server.game.map.LevelMap.MapLevel;
import dev.gemfall.server.game.setup.GameSetupResolver;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.standing.progress.LevelBest;
import dev.gemfall.server.standing.progress.PlayerProgress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds a {@link LevelMap}. Its cost depends neither on the number of levels nor on how many the player has won. */
@Component
record LevelMaps(
        LevelUnlocks unlocks,
        PlayerProgress progress,
        PlayerGames games,
        GameSetupResolver setups,
        RoadKeeper road,
        LevelDifficulties difficulties) {
    /** How many levels on either side of a number are shown at least, and searched for the furthest unlocked. */
    private static final int REACH = 10;

    /** Without a number, around the player's own level. */
    LevelMap around(UUID player, LevelList list, String mode, @Nullable Integer number) {
        int levels = list.ofMode(mode).size();
        boolean endless = mode.equals(PoolLevel.MODE) && setups.mayPlayEndless(player);
        int current = inProgress(player, list, mode)
                .orElseGet(() -> endless ? levels + 1 : furthestUnlocked(player, list, mode));
        int around = Math.min(Objects.requireNonNullElse(number, current), endless ? levels + 1 : levels);
        ChapterList chapters = list.chaptersOf(mode);
        return new LevelMap(
                mode,
                chapters.version(),
                levels,
                chapters.size(),
                road.mayGrow(list, mode),
                endless,
                progress.modesWon(player),
                current,
                around,
                show(player, list, chapters.holding(around - REACH, around + REACH)));
    }

    private Optional<Integer> inProgress(UUID player, LevelList list, String mode) {
        return games.openTo(player).stream()
                .filter(game -> game.mode().equals(mode) && game.status().equals(Status.PLAYING.word()))
                .filter(game -> GameKind.LISTED.name().equalsIgnoreCase(game.kind()))
                .findFirst()
                .flatMap(game -> list.lookFor(game.level()))
                .map(ListedLevel::number);
    }

    /** Usually the level after the last one won. A change of the order can have opened a few more. */
    private int furthestUnlocked(UUID player, LevelList list, String mode) {
        List<ListedLevel> levels = list.ofMode(mode);
        int played = list.numberAt(unlocks.furthestPlayed(player, mode), mode);
        List<ListedLevel> ahead = levels.subList(played, Math.min(levels.size(), played + REACH));
        Set<String> unlocked =
                unlocks.among(player, list, ahead.stream().map(ListedLevel::id).toList());
        return ahead.stream()
                .filter(level -> unlocked.contains(level.id()))
                .mapToInt(ListedLevel::number)
                .max()
                .orElse(played);
    }

    private List<MapChapter> show(UUID player, LevelList list, List<ListedChapter> chapters) {
        List<ListedLevel> levels = chapters.stream()
                .flatMap(chapter -> chapter.levels().stream())
                .map(level -> level.seenBy(player))
                .toList();
        List<String> ids = levels.stream().map(ListedLevel::id).toList();
        Function<ListedLevel, Difficulty> rated = difficulties.of(levels);
        Set<String> unlocked = unlocks.among(player, list, ids);
        Map<String, LevelBest> bests = progress.bests(player, ids);
        Function<ListedLevel, MapLevel> shown = level -> new MapLevel(
                level.id(),
                level.number(),
                level.name(),
                unlocked.contains(level.id()),
                bests.getOrDefault(level.id(), LevelBest.NONE).stars(),
                rated.apply(level));
        return chapters.stream()
                .map(chapter -> new MapChapter(
                        chapter.position(),
                        chapter.number(),
                        chapter.name(),
                        chapter.name().written(),
                        chapter.levels().stream()
                                .map(level -> shown.apply(level.seenBy(player)))
                                .toList()))
                .toList();
    }
}
