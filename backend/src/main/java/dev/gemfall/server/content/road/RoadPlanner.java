package dev.gemfall.server.content.road;

import dev.gemfall.rules.generator.RoadPlan;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelList;
import dev.gemfall.server.content.level.ListedLevel;
import dev.gemfall.server.core.setting.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Says whether the road needs another chapter. A no costs three small queries, however many players and levels there are. */
@Component
class RoadPlanner {
    /** So many levels must follow the one that the furthest player has unlocked. */
    private static final int AHEAD = 2 * RoadPlan.CHAPTER_LENGTH;

    private final Settings settings;
    private final LevelCatalogue catalogue;
    private final JdbcClient sql;

    private volatile @Nullable LevelList lastSeen;

    RoadPlanner(Settings settings, LevelCatalogue catalogue, JdbcClient sql) {
        this.settings = settings;
        this.catalogue = catalogue;
        this.sql = sql;
    }

    Optional<RoadChapter> due() {
        RoadSettings road = settings.get(RoadSettings.SETTING);
        LevelList list = catalogue.list();
        lastSeen = list;
        List<ListedLevel> levels = list.ofMode(Mode.MATCH.word());
        boolean due = road.allowsMoreThan(levels.size())
                && (levels.size() <= AHEAD || anybodyHasWon(levels.subList(levels.size() - AHEAD - 1, levels.size())));
        return due ? Optional.of(RoadChapter.after(levels, lastId(), road.mostLevels())) : Optional.empty();
    }

    boolean mayGrow(LevelList list, String mode) {
        return mode.equals(Mode.MATCH.word())
                && settings.get(RoadSettings.SETTING)
                        .allowsMoreThan(list.ofMode(mode).size());
    }

    /** Whether a win of this level is worth asking {@link #due} again, as far as this node knows without the database. */
    boolean isNearTheEnd(String id) {
        LevelList list = lastSeen;
        if (list == null) {
            return true;
        }
        String mode = Mode.MATCH.word();
        return list.lookFor(id)
                .map(level -> level.mode().equals(mode)
                        && level.number() >= list.ofMode(mode).size() - AHEAD)
                .orElse(true);
    }

    /** An admin or an import may have made levels with such ids too. */
    private long lastId() {
        return sql.sql(
                        "SELECT greatest(last_id, (SELECT max(CAST(substring(id FROM ?) AS bigint)) FROM level)) FROM road")
                .param("^" + RoadChapter.ID_PREFIX + "([0-9]{1,18})$")
                .query(Long.class)
                .single();
    }

    /** An admin counts, since one who plays for real needs a next level like anybody else. */
    private boolean anybodyHasWon(List<ListedLevel> levels) {
        // With EXISTS, the planner would expect an early match, and read the whole table in the usual case of none.
        return sql.sql("""
                WITH winner AS MATERIALIZED (SELECT player_id FROM progress WHERE level_id = ANY (?))
                SELECT EXISTS (SELECT FROM winner WHERE NOT (SELECT banned FROM player_summary WHERE id = player_id))""")
                .param(levels.stream().map(ListedLevel::id).toArray(String[]::new))
                .query(Boolean.class)
                .single();
    }
}
