package dev.gemfall.server.standing.garden;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.content.skin.ArtworkCatalogue;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.core.setting.SettingsCheck;
import dev.gemfall.server.economy.shop.GivenSetsCheck;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Checks that the object sets in the garden's chests exist, and warns of pictures that are missing. */
@Component
record GardenCheck(Settings settings, GivenSetsCheck sets, ArtworkCatalogue art) implements SettingsCheck {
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

    @Override
    public List<Fault> warnings(String setting, Map<String, Object> document) {
        if (!setting.equals(GardenPlan.SETTING.name())) {
            return List.of();
        }
        GardenPlan plan = GardenPlan.SETTING.reader().apply(document);
        Map<String, String> owners = new LinkedHashMap<>();
        plan.areas().forEach(area -> owners.put("area-" + area.id(), area.id()));
        plan.tasks()
                .forEach(task -> IntStream.rangeClosed(1, task.looks())
                        .forEach(look -> owners.put("task-" + task.id() + (look == 1 ? "" : "-" + look), task.id())));
        owners.keySet().removeAll(art.pictureNames());
        return owners.entrySet().stream()
                .map(missing -> new Fault(
                        missing.getValue(),
                        "No picture is named \"" + missing.getKey() + "\", so a stand-in shows until you upload one."))
                .toList();
    }

    private List<Fault> faultsOf(Contents chest, String path) {
        return sets.faultsOf(chest).stream().map(fault -> fault.within(path)).toList();
    }
}
