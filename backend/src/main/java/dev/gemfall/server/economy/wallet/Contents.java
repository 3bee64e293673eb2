package dev.gemfall.server.economy.wallet;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.gemfall.rules.tree.FieldReader;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Anything that a player can be given: coins, lives, boosters and object sets. {@link Wallet#give} books it.
 *
 * @param amounts by the name of the {@link LedgerAssets asset}, in the order in which they are booked; none is 0
 */
public record Contents(@JsonValue Map<String, Integer> amounts) {
    public Contents {
        Map<String, Integer> given = new LinkedHashMap<>(amounts);
        given.values().removeIf(amount -> amount == 0);
        if (given.values().stream().anyMatch(amount -> amount < 0)) {
            throw new IllegalArgumentException("Contents cannot take anything away: " + amounts);
        }
        amounts = Collections.unmodifiableMap(given);
    }

    public static Contents of(String asset, int amount) {
        return new Contents(Map.of(asset, amount));
    }

    /** Reads amounts of boosters, and of the other assets named, from an object that has no other keys. */
    public static Contents read(FieldReader fields, String... others) {
        Map<String, Integer> amounts = new LinkedHashMap<>();
        Stream.concat(Stream.of(others), LedgerAssets.BOOSTERS.stream())
                .forEach(asset -> amounts.put(asset, fields.whole(asset, 0, 0, LedgerAssets.LARGEST_AMOUNT)));
        fields.refuseUnknownKeys();
        return new Contents(amounts);
    }

    public boolean isEmpty() {
        return amounts.isEmpty();
    }

    public Contents times(int quantity) {
        Map<String, Integer> multiplied = new LinkedHashMap<>(amounts);
        multiplied.replaceAll((asset, amount) -> Math.multiplyExact(amount, quantity));
        return new Contents(multiplied);
    }
}
