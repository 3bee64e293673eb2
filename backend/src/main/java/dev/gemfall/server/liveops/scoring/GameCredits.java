package dev.gemfall.server.liveops.scoring;

import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.game.result.GameFinished;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.liveops.event.Quest;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Says what a game counts for. A level that the player has won before, such as level 1, cannot be farmed. */
@Component
record GameCredits(
        PlayerProgress progress, LeaderboardWriter leaderboards, LevelDifficulties difficulties, InputLog log) {
    /** {@code counts} are for quests, by counter. */
    record Credit(Map<String, Integer> counts, int cupPoints) {}

    /** For each player who has had a real part in the game. Ask before its win is recorded. */
    Map<UUID, Credit> of(GameFinished finished) {
        Map<UUID, Credit> credits = new LinkedHashMap<>();
        realPlayers(finished).forEach(seat -> credits.put(seat.player(), creditOf(finished, seat)));
        return credits;
    }

    private Credit creditOf(GameFinished finished, Seat seat) {
        UUID player = seat.player();
        StoredGame game = finished.game();
        String level = finished.revision().levelId();
        boolean won = finished.isWon();
        Map<String, Integer> counts = new HashMap<>();
        boolean isNew;
        if (game.kind().isProgress()) {
            int starsBefore = progress.best(player, level).stars();
            isNew = starsBefore == 0;
            counts.put(Quest.STARS, won ? finished.result().stars() - starsBefore : 0);
        } else {
            isNew = game.kind() == GameKind.ENDLESS || game.rankedDay() != null;
        }
        // A loss that costs nothing could be had again and again.
        if (isNew && (won || game.rankedDay() != null || seat.stake() != null)) {
            counts.putAll(finished.newlyCleared());
            counts.put(Quest.WINS, won ? 1 : 0);
        }
        boolean scores = won
                && finished.ranked()
                && (game.kind() == GameKind.LISTED
                        ? isNew || !leaderboards.hasScored(player, level)
                        : game.rankedDay() != null);
        return new Credit(counts, scores ? pointsFor(game) : 0);
    }

    private int pointsFor(StoredGame game) {
        return switch (difficulties.of(game.revisionId())) {
            case NORMAL -> 1;
            case HARD -> 2;
            case VERY_HARD -> 3;
        };
    }

    /** In a room, those who joined in the game's first half, and made at least half of an even share of its moves. */
    private List<Seat> realPlayers(GameFinished finished) {
        List<Seat> seats = finished.players();
        if (!finished.game().isCoOp()) {
            return seats;
        }
        List<InputLog.Mover> moves = log.movers(finished.game().id());
        return seats.stream()
                .filter(seat -> playedTheirPart(seat, seats.size(), moves))
                .toList();
    }

    private static boolean playedTheirPart(Seat seat, int players, List<InputLog.Mover> moves) {
        long missed =
                moves.stream().filter(move -> move.sequence() < seat.joinedAt()).count();
        long own = moves.stream()
                .filter(move -> move.player().equals(seat.player()))
                .count();
        return 2 * missed < moves.size() && 2 * own * players >= moves.size();
    }
}
