package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.ChosenFile;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.Consumer;

/** Takes files that are chosen or dropped. The input lies unseen over its zone, so the browser itself does both. */
public final class FileDropZone {
    private FileDropZone() {}

    public static void on(Element zone, Consumer<List<ChosenFile>> chosen) {
        Element input = zone.find("input[type=file]");
        input.on("dragenter", () -> zone.setClass("over", true));
        input.on("dragleave", () -> zone.setClass("over", false));
        input.on("drop", () -> zone.setClass("over", false));
        input.on("change", () -> {
            List<ChosenFile> files = input.files();
            // Or choosing a file again, once mended, would be no change.
            input.setValue("");
            if (!files.isEmpty()) {
                chosen.accept(files);
            }
        });
    }

    /** Such as "14 KB". */
    public static String size(double bytes) {
        double kilobytes = Math.ceil(bytes / 1024);
        return kilobytes < 1024
                ? NumberFormat.plain(kilobytes) + " KB"
                : NumberFormat.decimal(kilobytes / 1024) + " MB";
    }
}
