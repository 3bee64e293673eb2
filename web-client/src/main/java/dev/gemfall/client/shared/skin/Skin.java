package dev.gemfall.client.shared.skin;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The manifest {@code skin/skin.json}, through which every picture, colour and sound is found. */
public final class Skin {
    public static final String FOLDER = "skin/";
    public static final String MANIFEST = FOLDER + "skin.json";

    /** Shows for a name that has no picture. */
    public static final String STAND_IN = "object-unknown";

    private static final String UPLOADS = "files/";

    private JsonValue manifest;

    /** Has the names that have come since {@link #manifest} was fetched. */
    private JsonValue newer;

    private final List<String> brokenUrls = new ArrayList<>();

    /** A frame asks for a few sprites hundreds of times, and joining strings is slow in TeaVM. */
    private final Map<String, String> urls = new HashMap<>();

    public Skin(JsonValue manifest) {
        this.manifest = manifest;
        newer = manifest;
    }

    /** Follows a new manifest in everything, and gives pictures that failed another chance. */
    public void replace(JsonValue newManifest) {
        manifest = newManifest;
        newer = newManifest;
        brokenUrls.clear();
        urls.clear();
    }

    /** Takes only the new pictures of a manifest, so that a game in progress does not change its looks. */
    public void extend(JsonValue newManifest) {
        newer = newManifest;
        urls.clear();
    }

    /** Has the built-in picture, or else the stand-in, show in place of an upload that does not load. */
    public void avoid(String url) {
        if (isUpload(url)) {
            brokenUrls.add(url);
            urls.clear();
        }
    }

    /** The manifest that has every name known so far. */
    public JsonValue newestManifest() {
        return newer;
    }

    public String title() {
        return manifest.text("title");
    }

    /** Whether the logo is one that spells the title; the built-in logo does not spell another. */
    public boolean logoFitsTitle() {
        return isUpload(spriteUrl("logo")) || title().equals("Gemfall");
    }

    /** A colour of the palette, as CSS writes it. */
    public String colour(String name) {
        return manifest.child("palette").text(name);
    }

    public boolean hasSprite(String name) {
        return !fileOf(name).isEmpty();
    }

    /** The stand-in if there is no such picture. */
    public String orStandIn(String name) {
        return hasSprite(name) ? name : STAND_IN;
    }

    public String spriteUrl(String name) {
        return urls.computeIfAbsent(name, sprite -> FOLDER + fileOf(orStandIn(sprite)));
    }

    static boolean isUpload(String url) {
        return url.startsWith(FOLDER + UPLOADS);
    }

    List<String> spriteNames() {
        return manifest.child("sprites").keys();
    }

    List<String> colourNames() {
        return manifest.child("palette").keys();
    }

    /** A file's name, or a list of tones to synthesise; null if the skin has no such sound. */
    @Nullable
    Object sound(String name) {
        return manifest.child("sounds").raw(name);
    }

    /** A file's name, or a tune to synthesise. */
    JsonValue music() {
        return manifest.child("music");
    }

    private String fileOf(String sprite) {
        JsonValue source = manifest.child("sprites").raw(sprite) == null ? newer : manifest;
        String file = source.child("sprites").text(sprite);
        return !brokenUrls.isEmpty() && brokenUrls.contains(FOLDER + file)
                ? source.child("fallbacks").text(sprite)
                : file;
    }
}
