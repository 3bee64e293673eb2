package dev.gemfall.server.game.payout;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.StoredGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Takes starting bonuses from a player's stock. Like the life, they come back if the game is left without a move, and
 * are taken again if a move of it still arrives from a device that was offline. The caller's transaction holds the wallet.
 */
@Component
public record StartingBonusPayment(InputLog log, BoosterPayment boosters, Wallet wallet, WinStreaks streaks) {
    /**
     * For a game that had no move, once its new inputs are logged.
     *
     * @param fresh the inputs that lead from {@code before} to {@code after}
     * @param batchStart the sequence of the first input that was sent, from which a refusal counts its index
     */
    public void pay(UUID player, StoredGame before, StoredGame after, List<Input> fresh, int batchStart) {
        if (after.bonusesPlaced() > 0 && before.kind() != GameKind.LISTED) {
            throw Problem.of(new Refusal(
                            Refusal.Reason.BONUS_NOT_TAKEN, "The daily challenge and rooms take no starting bonuses."))
                    .atInput(0);
        }
        if (!before.open() && !after.hasMove()) {
            return;
        }
        // An open game has paid for those that it had. An abandoned one has given them back.
        List<Input> owed = new ArrayList<>(before.open() ? List.of() : placedIn(before));
        owed.addAll(fresh.subList(0, after.bonusesPlaced() - before.bonusesPlaced()));
        int sequence = after.bonusesPlaced() - owed.size();
        for (Input place : owed) {
            try {
                pay(player, before, place, before.id() + ":" + sequence + (before.open() ? "" : ":late"));
            } catch (Problem refusal) {
                throw refusal.atInput(Math.max(0, sequence - batchStart));
            }
            sequence++;
        }
    }

    /** For a game that has just been abandoned. */
    public void returnUnused(UUID player, StoredGame game) {
        List<Input> unused = unusedIn(game);
        for (int sequence = 0; sequence < unused.size(); sequence++) {
            String paid = unused.get(sequence).spends();
            if (paid != null) {
                wallet.give(player, Contents.of(paid, 1), "booster_returned", game.id() + ":" + sequence);
            }
        }
    }

    /** The inputs that have placed bonuses in a game without a move. */
    public List<Input> unusedIn(StoredGame game) {
        return game.hasMove() ? List.of() : placedIn(game);
    }

    private void pay(UUID player, StoredGame game, Input place, String cause) {
        String bonus = Objects.requireNonNull(place.startingBonus());
        if (place.spends() != null) {
            boosters.takeFromStock(player, bonus, cause);
        } else if (!streaks.startOf(game).freeBonuses().contains(bonus)) {
            throw new Problem(ErrorCode.OUT_OF_BOOSTERS, "Your run of wins gives no free " + bonus + ".");
        }
    }

    private List<Input> placedIn(StoredGame game) {
        return log.inputs(game.id(), 0, game.bonusesPlaced()).stream()
                .map(Mode.named(game.mode())::readInput)
                .toList();
    }
}
