package dev.gemfall.server.liveops.scoring;

import dev.gemfall.server.economy.shop.PlayerLevels;
import dev.gemfall.server.game.result.GameFinished;
import dev.gemfall.server.liveops.cup.CupPoints;
import dev.gemfall.server.liveops.event.Round;
import dev.gemfall.server.liveops.event.Rounds;
import dev.gemfall.server.liveops.quest.QuestProgress;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Counts a finished game in the quests and cups that are running for its players. */
@Component
record EventScoringListener(
        Rounds rounds, PlayerLevels levels, GameCredits credits, QuestProgress quests, CupPoints cups, Clock clock) {
    /** Before the win is recorded, since only what is new to the player counts. */
    @EventListener
    @Order(Ordered.HIGHEST_PRECEDENCE)
    void count(GameFinished finished) {
        List<Round> running = rounds.running(clock.instant());
        if (running.stream().noneMatch(round -> round.isQuest() || round.isCup())) {
            return;
        }
        UUID game = finished.game().id();
        credits.of(finished).forEach((player, credit) -> {
            int level = levels.levelOf(player);
            List<Round> open = running.stream()
                    .filter(round -> round.event().fromLevel() <= level)
                    .toList();
            quests.add(player, game, open.stream().filter(Round::isQuest).toList(), credit.counts());
            List<Round> openCups = open.stream().filter(Round::isCup).toList();
            if (credit.cupPoints() > 0 && !openCups.isEmpty()) {
                cups.add(player, level, game, openCups, credit.cupPoints());
            }
        });
    }
}
