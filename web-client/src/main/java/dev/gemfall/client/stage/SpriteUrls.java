package dev.gemfall.client.stage;

import dev.gemfall.client.skin.Skin;
import java.util.HashMap;
import java.util.Map;

/** The skin's URLs for one frame, which draws a few sprites hundreds of times. Joining strings is slow in TeaVM. */
public final class SpriteUrls {
    private final Skin skin;
    private final Map<String, String> urls = new HashMap<>();

    public SpriteUrls(Skin skin) {
        this.skin = skin;
    }

    public String of(String sprite) {
        return urls.computeIfAbsent(sprite, skin::spriteUrl);
    }
}
