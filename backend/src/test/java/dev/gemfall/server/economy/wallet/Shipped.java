package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.DifficultyRater;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.testing.Campaign;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.liveops.event.EventSettings;
import dev.gemfall.server.liveops.event.LiveEvent;
import dev.gemfall.server.standing.garden.GardenPlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a new server begins with, read by the server's own readers. */
record Shipped(
        EconomySettings economy,
        List<Level> boards,
        Map<String, Difficulty> difficulties,
        List<Level> pools,
        Object poolConfig,
        List<?> sets,
        List<LiveEvent> events,
        GardenPlan garden,
        Map<String, Integer> prices) {
    private static final Path FILES = Path.of("../db/content");

    static Shipped read() throws IOException {
        List<?> pools = (List<?>) file("pool/Levels.json").get("levels");
        List<Level> boards = Campaign.documents().stream().map(Levels::read).toList();
        Map<String, Difficulty> difficulties = new HashMap<>();
        boards.forEach(board -> difficulties.put(
                board.name(),
                Difficulty.of(new DifficultyRater(board)
                        .play(BotStrength.GREEDY, LevelDifficulties.GAMES)
                        .winRate())));
        Map<String, Integer> prices = new HashMap<>();
        for (Object item : (List<?>) file("shop.json").get("items")) {
            prices.put((String) ((Map<?, ?>) item).get("id"), (Integer) ((Map<?, ?>) item).get("price"));
        }
        return new Shipped(
                EconomySettings.SETTING.reader().apply(file(EconomySettings.SETTING.starter())),
                boards,
                difficulties,
                pools.stream().map(Levels::read).toList(),
                file("pool/GameConfig.json"),
                (List<?>) file("pool/Objects.json").get("objects"),
                EventSettings.EVENTS.reader().apply(file(EventSettings.EVENTS.starter())),
                GardenPlan.SETTING.reader().apply(file(GardenPlan.SETTING.starter())),
                prices);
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
