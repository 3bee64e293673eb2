package dev.gemfall.client.admin.art;

import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Which names of assets are taken, by an upload or by a piece of the skin.
 *
 * @param manifest the skin in force, which has the uploads among its pieces
 */
record AssetNames(JsonValue manifest, Set<String> uploads) {
    private static final List<String> SOUND_ENDINGS = List.of(".wav", ".mp3", ".ogg", ".oga", ".opus", ".flac", ".m4a");

    /**
     * Never the name of a piece of the skin, which only a name that the admin types replaces. Levels call sounds with
     * their extensions, and sets call pictures without.
     */
    String suggestFor(String file) {
        boolean sound = SOUND_ENDINGS.stream().anyMatch(file.toLowerCase(Locale.ROOT)::endsWith);
        String name = sound ? file : NameConversions.stem(file);
        return isPiece(name) ? NameConversions.unused("uploads/" + name, this::isInManifest) : name;
    }

    /** What an upload under this name would do to the skin; empty if nothing. */
    String warningFor(String name) {
        return isPiece(name) ? "This replaces the game's own " + name + " everywhere, at once and in every skin." : "";
    }

    /** Whether an upload shows in place of one of the skin's pictures. */
    boolean replacesPicture(String upload) {
        return manifest.child("fallbacks").raw(upload) != null;
    }

    private boolean isPiece(String name) {
        return uploads.contains(name) ? replacesPicture(name) : isInManifest(name);
    }

    private boolean isInManifest(String name) {
        return manifest.child("sprites").raw(name) != null
                || manifest.child("sounds").raw(name) != null;
    }
}
