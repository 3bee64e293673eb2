package dev.gemfall.server.content.skin;

import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.content.asset.StoredFile;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;
import org.springframework.core.io.ClassPathResource;
import org.springframework.stereotype.Component;

/** The skin that ships with the client, to which every other falls back. */
@Component
class BuiltInSkin {
    static final String NAME = "gemfall";

    private final SkinManifest design =
            SkinManifest.parse(new String(siteFile("skin/skin.json"), StandardCharsets.UTF_8));
    private final Set<String> paths = design.files();
    private final Map<String, StoredFile> described = new ConcurrentHashMap<>();

    static byte[] siteFile(String path) {
        return Uncheck.get(new ClassPathResource("static/" + path)::getContentAsByteArray);
    }

    SkinManifest design() {
        return design;
    }

    Optional<byte[]> content(String path) {
        return paths.contains(path) ? Optional.of(siteFile("skin/" + path)) : Optional.empty();
    }

    /** What a file that {@link #design} names would be if it were stored. */
    StoredFile describe(String path) {
        return described.computeIfAbsent(
                path, any -> MediaFile.of(content(path).orElseThrow()).file());
    }
}
