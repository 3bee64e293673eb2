package dev.gemfall.server.shop;

import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.server.setting.Setting;
import java.util.List;
import java.util.Objects;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The documents that say what is for sale, and what a pool is played with. */
@Configuration
class ShopSettings {
    static final Setting<List<Item>> ITEMS = new Setting<>("shop", "shop.json", Item::readAll);
    static final Setting<List<ListedSet>> SETS = new Setting<>("object-sets", "pool/Objects.json", ListedSet::readAll);
    static final Setting<Object> POOL_CONFIG = new Setting<>("pool-config", "pool/GameConfig.json", document -> {
        Objects.requireNonNull(PoolConfig.read(document));
        return document;
    });

    @Bean
    Setting<List<Item>> shopItems() {
        return ITEMS;
    }

    @Bean
    Setting<List<ListedSet>> objectSets() {
        return SETS;
    }

    @Bean
    Setting<Object> poolConfig() {
        return POOL_CONFIG;
    }
}
