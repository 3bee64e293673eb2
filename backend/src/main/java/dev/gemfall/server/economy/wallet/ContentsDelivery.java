package dev.gemfall.server.economy.wallet;

import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives a player any contents. */
@Component
public record ContentsDelivery(Wallet wallet, Lives lives) {
    /** As {@link Wallet#give}, under the player's lock. Lives come on top of all that time has brought back so far. */
    public void give(UUID player, Contents contents, String reason, Object cause) {
        boolean changesLives = contents.has(LedgerAssets.LIVES) || contents.has(LedgerAssets.UNLIMITED_LIVES);
        if (changesLives) {
            lives.count(player);
        }
        wallet.give(player, contents, reason, cause);
        if (changesLives) {
            lives.startUnlimited(player);
            lives.count(player);
        }
    }
}
