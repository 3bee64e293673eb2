package dev.gemfall.server.play;

import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.ListedLevel;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Turns what a player asks to play into a level and a seed, if they may play it. */
@Component
class Rounds {

    private final LevelCatalogue levels;
    private final Progress progress;
    private final Challenges challenges;
    private final Seeds seeds;

    Rounds(LevelCatalogue levels, Progress progress, Challenges challenges, Seeds seeds) {
        this.challenges = challenges;
        this.levels = levels;
        this.progress = progress;
        this.seeds = seeds;
    }

    Round choose(UUID player, String choice) {
        return switch (choice) {
            case "endless" -> endless(player);
            case "daily" -> challenges.today(player);
            default -> listed(player, levels.find(choice));
        };
    }

    Round together(UUID player, String level) {
        Round alone = listed(player, levels.find(level));
        if (!alone.revision().level().suitsCoOp()) {
            throw new Problem(
                    ErrorCode.NOT_FOR_COOP, "Only a board level without a time limit can be played together.");
        }
        return new Round(GameKind.COOP, alone.revision(), alone.seed(), null);
    }

    Round joining(UUID player, StoredGame room) {
        if (!mayJoin(player, room)) {
            throw locked();
        }
        return new Round(room.kind(), levels.revision(room.revisionId()), room.seed(), null);
    }

    boolean mayJoin(UUID player, StoredGame room) {
        return progress.isUnlocked(player, levelOf(room));
    }

    String levelOf(StoredGame game) {
        return levels.revision(game.revisionId()).levelId();
    }

    /** The levels that endless play draws from; none until the player has won the last of the pool's. */
    List<ListedLevel> endlessLevels(UUID player) {
        return progress.hasFinished(player, PoolLevel.MODE)
                ? levels.ofMode(PoolLevel.MODE).stream()
                        .filter(level -> level.revision().level().isEndless())
                        .toList()
                : List.of();
    }

    private Round listed(UUID player, ListedLevel level) {
        if (!progress.isUnlocked(player, level.id())) {
            throw locked();
        }
        return new Round(GameKind.LISTED, level.revision(), seeds.next(), null);
    }

    private Round endless(UUID player) {
        List<ListedLevel> choices = endlessLevels(player);
        if (choices.isEmpty()) {
            throw new Problem(ErrorCode.LEVEL_LOCKED, "Endless play opens when the last pool level is won.");
        }
        return new Round(
                GameKind.ENDLESS, choices.get(seeds.next() % choices.size()).revision(), seeds.next(), null);
    }

    private static Problem locked() {
        return new Problem(ErrorCode.LEVEL_LOCKED, "Win the level before this one first.");
    }
}
