package dev.gemfall.server.liveops.event;

import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.economy.shop.Sales;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

@Component
record RunningSales(Settings settings) implements Sales {
    @Override
    public Map<String, SalePrice> pricesAt(Instant moment, Supplier<Integer> level) {
        Map<String, SalePrice> prices = new HashMap<>();
        for (LiveEvent event : settings.get(EventSettings.EVENTS)) {
            if (event.terms() instanceof Sale sale) {
                event.window()
                        .roundAt(moment)
                        .filter(round -> event.fromLevel() == 1 || event.fromLevel() <= level.get())
                        .ifPresent(round -> sale.prices()
                                .forEach((item, price) ->
                                        prices.put(item, new SalePrice(price, new SaleRound(event.id(), round)))));
            }
        }
        return prices;
    }
}
