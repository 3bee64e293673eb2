package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.FileDropZone;
import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Shows the pictures and the sound that an area or a task calls for, and takes a file for each.
 *
 * @param upload offers to store a file under an asset's name
 */
record ArtSlots(Theme theme, BiConsumer<ChosenFile, String> upload) {
    void show(Element list, StoredGarden.Area area) {
        if (clearUnlessShowing(list, area.pictures())) {
            addPicture(list, "Bare backdrop", area.bareBackdrop());
            addPicture(list, "Built backdrop", area.backdrop());
        }
    }

    void show(Element list, StoredGarden.Task task) {
        if (clearUnlessShowing(list, task.pictures())) {
            addPicture(list, "Ruin", task.ruin());
            for (int look = 1; look <= task.looks(); look++) {
                addPicture(list, task.looks() == 1 ? "Built" : "Look " + look, task.picture(look));
            }
            addSound(list, task);
        }
    }

    /** How many files an area and its tasks lack. */
    int countMissing(StoredGarden.Area area) {
        return countMissing(area.pictures())
                + area.tasks().stream().mapToInt(this::countMissing).sum();
    }

    int countMissing(StoredGarden.Task task) {
        return countMissing(task.pictures()) + (theme.sounds().has(soundOf(task)) ? 0 : 1);
    }

    private int countMissing(List<String> pictures) {
        return Lists.filter(pictures, picture -> !theme.skin().hasSprite(picture))
                .size();
    }

    private String soundOf(StoredGarden.Task task) {
        return theme.sounds().has(task.uploadedSound()) ? task.uploadedSound() : task.skinSound();
    }

    /** Most edits change no name, and pictures that were made anew for each would flicker. */
    private static boolean clearUnlessShowing(Element list, List<String> pictures) {
        String names = String.join(" ", pictures);
        boolean outdated = !names.equals(list.attribute("data-shows"));
        if (outdated) {
            list.setAttribute("data-shows", names);
            list.setText("");
        }
        return outdated;
    }

    private void addPicture(Element list, String title, String name) {
        Element slot = add(list, "garden-picture", title, name);
        AssetPictures.show(theme, slot.find("img"), name);
        slot.setClass("missing", !theme.skin().hasSprite(name));
    }

    private void addSound(Element list, StoredGarden.Task task) {
        Element slot = add(list, "garden-sound", "Sound", task.uploadedSound());
        slot.find(".play").on("click", () -> theme.sounds().play(soundOf(task)));
        slot.setClass("missing", !theme.sounds().has(soundOf(task)));
    }

    private Element add(Element list, String template, String title, String name) {
        Element slot = list.append(theme.build(template));
        slot.find("b").setText(title);
        slot.find("code").setText(name);
        slot.find("input").setAttribute("name", name);
        slot.find("input").setAttribute("aria-label", "Upload " + name);
        FileDropZone.on(slot.find(".file-button"), files -> upload.accept(files.get(0), name));
        return slot;
    }
}
