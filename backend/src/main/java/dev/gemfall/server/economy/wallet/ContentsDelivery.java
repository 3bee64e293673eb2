package dev.gemfall.server.economy.wallet;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/** Gives a player any contents, and takes them back. Both need the player's lock. */
@Component
public record ContentsDelivery(Wallet wallet, Lives lives, ApplicationEventPublisher listeners) {
    /** As {@link Wallet#give}. Lives come on top of all that time has brought back so far. */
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

    /** Takes as much of the contents as the player still has, and tells how much that was. */
    public Contents takeBack(UUID player, Contents contents, String reason, Object cause) {
        lives.count(player);
        lives.stopUnlimited(player, contents.amountOf(LedgerAssets.UNLIMITED_LIVES));
        recallLacking(player, contents);
        Balances has = wallet.holdings(player);
        Map<String, Integer> taken = new LinkedHashMap<>(contents.amounts());
        taken.replaceAll((asset, amount) -> (int) Math.min(amount, has.of(asset)));
        taken.forEach((asset, amount) -> wallet.take(player, asset, amount, reason, cause));
        lives.count(player);
        return new Contents(taken);
    }

    private void recallLacking(UUID player, Contents contents) {
        Balances has = wallet.holdings(player);
        Set<String> lacking = contents.amounts().keySet().stream()
                .filter(asset -> has.of(asset) < contents.amountOf(asset))
                .collect(Collectors.toSet());
        if (!lacking.isEmpty()) {
            listeners.publishEvent(new AssetsRecalled(player, lacking));
        }
    }
}
