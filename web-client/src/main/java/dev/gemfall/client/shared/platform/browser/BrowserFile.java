package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.ChosenFile;
import org.teavm.jso.file.File;

record BrowserFile(File file) implements ChosenFile {
    @Override
    public String name() {
        return file.getName();
    }

    @Override
    public double bytes() {
        return file.getSize();
    }
}
