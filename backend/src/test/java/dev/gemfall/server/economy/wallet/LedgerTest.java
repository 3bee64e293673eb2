package dev.gemfall.server.economy.wallet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LedgerTest {
    private final TestServer server;
    private final Client player;

    LedgerTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void theDatabaseRefusesANegativeBalanceAndARepeatedOperation() {
        book(10, "a");
        book(-10, "b");

        assertThatThrownBy(() -> book(-1 - Client.PURSE, "c")).hasMessageContaining("balance_not_negative");
        assertThatThrownBy(() -> book(10, "a")).hasMessageContaining("duplicate key");
        assertThat(player.earned()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE ledger_entry SET amount = 9",
                "DELETE FROM ledger_entry",
                "UPDATE balance SET amount = 9",
                "DELETE FROM balance"
            })
    void nothingButANewEntryChangesWhatAPlayerHas(String statement) {
        assertThatThrownBy(() -> server.sql()
                        .sql(statement + " WHERE player_id = ?")
                        .param(player.id())
                        .update())
                .hasMessageContaining("only by appending to the ledger");
    }

    @Test
    void thePagesOfTheLedgerAddUpToTheBalance() {
        IntStream.rangeClosed(1, 10).forEach(amount -> book(amount, amount));

        List<Integer> amounts = new ArrayList<>();
        for (String next = "me/ledger?limit=4"; next != null; ) {
            JsonNode page = player.get(next).ok();
            assertThat(page.get("items")).hasSizeBetween(1, 4);
            page.get("items")
                    .valueStream()
                    .filter(entry -> entry.get("asset").asString().equals("coins"))
                    .forEach(entry -> amounts.add(entry.get("amount").asInt()));
            next = page.get("next").stringValue();
        }
        assertThat(amounts).containsExactly(10, 9, 8, 7, 6, 5, 4, 3, 2, 1, Client.PURSE);
        assertThat(player.earned()).isEqualTo(55);
    }

    private void book(int coins, Object cause) {
        UUID id = player.id();
        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            Wallet wallet = server.bean(Wallet.class);
            if (coins < 0) {
                wallet.take(id, LedgerAssets.COINS, -coins, "test", cause);
            } else {
                wallet.give(id, Contents.of(LedgerAssets.COINS, coins), "test", cause);
            }
        });
    }
}
