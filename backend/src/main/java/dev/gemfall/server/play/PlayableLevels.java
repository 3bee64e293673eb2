package dev.gemfall.server.play;

import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.ListedLevel;
import dev.gemfall.server.setting.SettingReplaced;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import java.util.ArrayList;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Refuses a setting under which a listed pool level could not be started. */
@Component
class PlayableLevels {
    private final LevelCatalogue levels;
    private final OwnedSets sets;

    PlayableLevels(LevelCatalogue levels, OwnedSets sets) {
        this.levels = levels;
        this.sets = sets;
    }

    @EventListener(SettingReplaced.class)
    void check() {
        Kit kit = sets.freeKit();
        List<Fault> faults = new ArrayList<>();
        for (ListedLevel level : levels.ofMode(PoolLevel.MODE)) {
            try {
                level.revision().level().with(kit);
            } catch (BadDocument unplayable) {
                faults.add(new Fault("", "It would break the level " + level.id() + ". " + unplayable.getMessage()));
            }
        }
        if (!faults.isEmpty()) {
            throw Problem.of(ErrorCode.BAD_SETTING, new BadDocument(faults));
        }
    }
}
