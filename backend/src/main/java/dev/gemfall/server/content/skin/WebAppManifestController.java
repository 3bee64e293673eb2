package dev.gemfall.server.content.skin;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.content.asset.FileStore;
import dev.gemfall.server.content.asset.MediaFile;
import dev.gemfall.server.content.asset.MediaFormat;
import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.site.GeneratedFileResponse;
import io.swagger.v3.oas.annotations.Hidden;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** What a browser needs to install the game, under the title, colours and favicon of the skin in force. */
@Hidden
@RestController
class WebAppManifestController {
    /** A side, twice that of the largest icon. Read whole, the largest picture would take 128 MB. */
    private static final int ENOUGH_PIXELS = 1024;

    private static final MediaType MANIFEST = new MediaType("application", "manifest+json");
    /** Those that the JDK can draw. */
    private static final Set<MediaFormat> RASTERS = Set.of(MediaFormat.PNG, MediaFormat.JPG, MediaFormat.GIF);

    private final ActiveSkin inForce;
    private final FileStore files;
    private final JsonMapper json;
    private final LoadingCache<Look, Map<String, byte[]>> icons =
            Caffeine.newBuilder().maximumSize(2).build(this::draw);

    WebAppManifestController(ActiveSkin inForce, FileStore files, JsonMapper json) {
        this.inForce = inForce;
        this.files = files;
        this.json = json;
    }

    /** All that decides the icons. */
    private record Look(String favicon, String sky) {
        static Look of(SkinManifest design) {
            return new Look(design.favicon(), SkinPalette.opaque(design.sky()));
        }

        Optional<MediaFormat> upload() {
            return favicon.startsWith(MediaFile.FOLDER) ? MediaFormat.claimedBy(favicon) : Optional.empty();
        }

        /** Browsers renew an installed icon only when its URL changes. */
        String version() {
            return Secrets.sha256(favicon + sky).substring(0, 12);
        }
    }

    @GetMapping("/manifest.webmanifest")
    ResponseEntity<byte[]> serveManifest() {
        SkinManifest design = inForce.edition().design();
        Look look = Look.of(design);
        TreeBuilder manifest = TreeBuilder.of("id", "./")
                .and("name", design.title())
                .and("start_url", "./")
                .and("display", "standalone")
                .and("theme_color", look.sky())
                .and("background_color", look.sky())
                .and("categories", List.of("games"))
                .and("icons", iconsOf(look));
        return GeneratedFileResponse.text(MANIFEST, json.writeValueAsString(manifest.build()));
    }

    @GetMapping("/icons/{file:(?:192|512|maskable|apple-touch)\\.png}")
    ResponseEntity<byte[]> serveIcon(@PathVariable String file) {
        Map<String, byte[]> drawn = icons.get(Look.of(inForce.edition().design()));
        return GeneratedFileResponse.bytes(MediaType.IMAGE_PNG, Objects.requireNonNull(drawn.get(file)));
    }

    /** The server cannot draw an uploaded SVG, but browsers take it as it is. */
    private static List<Map<String, Object>> iconsOf(Look look) {
        if (look.upload().filter(MediaFormat.SVG::equals).isPresent()) {
            return List.of(icon("skin/" + look.favicon(), MediaFormat.SVG, "any", "any"));
        }
        return Stream.of(AppIcon.SMALL, AppIcon.LARGE, AppIcon.MASKABLE)
                .map(icon -> icon(
                        "icons/" + icon.file + "?v=" + look.version(),
                        MediaFormat.PNG,
                        icon.side + "x" + icon.side,
                        icon == AppIcon.MASKABLE ? "maskable" : "any"))
                .toList();
    }

    private static Map<String, Object> icon(String url, MediaFormat format, String sizes, String purpose) {
        return TreeBuilder.of("src", url)
                .and("type", format.type())
                .and("sizes", sizes)
                .and("purpose", purpose)
                .build();
    }

    private Map<String, byte[]> draw(Look look) throws IOException {
        BufferedImage emblem = look.upload()
                .filter(RASTERS::contains)
                .flatMap(raster -> files.content(look.favicon()))
                .flatMap(WebAppManifestController::decode)
                .or(() -> decode(BuiltInSkin.siteFile("icons/emblem.png")))
                .orElseThrow();
        Map<String, byte[]> drawn = new HashMap<>();
        for (AppIcon icon : AppIcon.values()) {
            drawn.put(icon.file, icon.draw(emblem, look.sky()));
        }
        return drawn;
    }

    /** Empty for what browsers show and Java cannot, such as a JPEG in CMYK. */
    private static Optional<BufferedImage> decode(byte[] picture) {
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(picture))) {
            ImageReader reader = ImageIO.getImageReaders(input).next();
            try {
                reader.setInput(input, true, true);
                int step = Math.max(1, Math.max(reader.getWidth(0), reader.getHeight(0)) / ENOUGH_PIXELS);
                ImageReadParam sample = reader.getDefaultReadParam();
                sample.setSourceSubsampling(step, step, 0, 0);
                return Optional.of(reader.read(0, sample));
            } finally {
                reader.dispose();
            }
        } catch (IOException unsupported) {
            return Optional.empty();
        }
    }
}
