package dev.gemfall.server.standing.garden;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.setting.SettingsCheck;
import dev.gemfall.server.economy.shop.GivenSetsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Component;

/** Checks that the object sets in the garden's chests exist. */
@Component
record GardenCheck(Settings settings, GivenSetsCheck sets) implements SettingsCheck {
    @Override
    public List<Fault> faults() {
        GardenPlan plan = settings.get(GardenPlan.SETTING);
        List<Fault> faults = new ArrayList<>();
        for (int index = 0; index < plan.areas().size(); index++) {
            faults.addAll(faultsOf(plan.areas().get(index).chest(), "areas[" + index + "].chest"));
        }
        faults.addAll(faultsOf(plan.starChest().contents(), "starChest"));
        return faults;
    }

    private List<Fault> faultsOf(Contents chest, String path) {
        return sets.faultsOf(chest).stream().map(fault -> fault.within(path)).toList();
    }
}
