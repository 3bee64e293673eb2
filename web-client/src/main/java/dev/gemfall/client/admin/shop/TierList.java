package dev.gemfall.client.admin.shop;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** The pictures of a set's tiers. A slot moves with its tier, so an upload reaches the tier for which it was begun. */
final class TierList {
    private final PictureLibrary library;
    private final Element page;
    private final Consumer<List<String>> edited;
    private final List<PictureSlot> slots = new ArrayList<>();

    TierList(PictureLibrary library, Element page, Consumer<List<String>> edited) {
        this.library = library;
        this.page = page;
        this.edited = edited;
    }

    List<String> pictures() {
        return Lists.map(slots, PictureSlot::picture);
    }

    void add(String picture) {
        PictureSlot slot = new PictureSlot(library, page.find(".tiers"), page.find(".tier-problems"), this::replaced);
        slot.show(picture);
        slot.element.append(library.theme().build("tier-tools"));
        slot.element.find(".earlier").on("click", () -> move(slot, -1, ".earlier"));
        slot.element.find(".later").on("click", () -> move(slot, 1, ".later"));
        slot.element.find(".remove").on("click", () -> remove(slot));
        slots.add(slot);
        arrange();
    }

    private void replaced(PictureSlot slot) {
        if (slots.contains(slot)) {
            changed(slots.indexOf(slot));
        }
    }

    private void move(PictureSlot slot, int step, String button) {
        int tier = slots.indexOf(slot);
        Collections.swap(slots, tier, tier + step);
        changed(tier + step);
        slot.element.find(button).focus();
    }

    private void remove(PictureSlot slot) {
        int tier = slots.indexOf(slot);
        slots.remove(tier);
        slot.element.remove();
        changed(tier);
    }

    private void changed(int focused) {
        arrange();
        edited.accept(pictures());
        Element target = focused < slots.size() ? slots.get(focused).element : page.find(".add-tiers");
        target.find(".pick").focus();
    }

    private void arrange() {
        for (int tier = 0; tier < slots.size(); tier++) {
            PictureSlot slot = slots.get(tier);
            slot.setTitle("Tier " + tier);
            slot.element.find(".earlier").setDisabled(tier == 0);
            slot.element.find(".later").setDisabled(tier == slots.size() - 1);
            page.find(".tiers").append(slot.element);
        }
    }
}
