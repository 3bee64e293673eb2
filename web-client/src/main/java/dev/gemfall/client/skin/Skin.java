package dev.gemfall.client.skin;

import dev.gemfall.client.platform.Doc;
import org.jspecify.annotations.Nullable;

/** The manifest {@code skin/skin.json}, through which every picture and sound is found. */
public final class Skin {
    public static final String FOLDER = "/skin/";

    private final Doc manifest;

    public Skin(Doc manifest) {
        this.manifest = manifest;
    }

    public boolean hasSprite(String name) {
        return manifest.child("sprites").raw(name) != null;
    }

    public String spriteUrl(String name) {
        return FOLDER + manifest.child("sprites").text(name);
    }

    /** A file's name, or a list of tones to synthesise; null if the skin has no such sound. */
    @Nullable
    Object sound(String name) {
        return manifest.child("sounds").raw(name);
    }

    Doc music() {
        return manifest.child("music");
    }
}
