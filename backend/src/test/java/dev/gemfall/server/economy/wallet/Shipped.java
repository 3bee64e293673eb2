package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.testing.Campaign;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.liveops.event.EventSettings;
import dev.gemfall.server.liveops.event.LiveEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a new server begins with, read by the server's own readers. */
record Shipped(
        EconomySettings economy,
        List<Level> boards,
        List<Level> pools,
        Object poolConfig,
        List<?> sets,
        List<LiveEvent> events) {
    private static final Path FILES = Path.of("../db/content");

    static Shipped read() throws IOException {
        List<?> pools = (List<?>) file("pool/Levels.json").get("levels");
        return new Shipped(
                EconomySettings.SETTING.reader().apply(file(EconomySettings.SETTING.starter())),
                Campaign.documents().stream().map(Levels::read).toList(),
                pools.stream().map(Levels::read).toList(),
                file("pool/GameConfig.json"),
                (List<?>) file("pool/Objects.json").get("objects"),
                EventSettings.EVENTS.reader().apply(file(EventSettings.EVENTS.starter())));
    }

    int priceOfSet(int index) {
        return ObjectSet.read(sets.get(index)).price();
    }

    /** Of a player who owns the first so many sets, and has them all switched on. */
    Kit kit(int owned) {
        return new Kit(poolConfig, sets.subList(0, owned));
    }

    private static Map<String, Object> file(String name) throws IOException {
        return Trees.object(Files.readString(FILES.resolve(name)));
    }
}
