package dev.gemfall.server.economy.shop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class ItemPurchasedTest {
    @Test
    void aPurchaseIsPublishedWithWhatItGaveAndARefusedOneIsNot(TestServer server, Client player) {
        List<ItemPurchased> heard = new CopyOnWriteArrayList<>();

        server.listening(ItemPurchased.class, heard::add, () -> {
            player.buy("hammer", 150).ok();
            player.buy("hammer", 150).problem(422, "not_enough_coins");
        });

        assertThat(heard)
                .map(ItemPurchased::player, ItemPurchased::item, ItemPurchased::paid, ItemPurchased::received)
                .containsExactly(tuple(player.id(), "hammer", 150L, Contents.of("hammer", 1)));
    }

    @Test
    void aListenerCanRefuseAPurchase(TestServer server, Client player) {
        int hammers = player.stock("hammer");

        server.listening(
                ItemPurchased.class,
                purchase -> {
                    throw new Problem(ErrorCode.PRICE_CHANGED, "Refused by a test.");
                },
                () -> player.buy("hammer", 150).problem(409, "price_changed"));

        assertThat(List.of(player.coins(), player.stock("hammer"))).containsExactly(Client.PURSE, hammers);
    }
}
