package dev.gemfall.server.content.skin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class WebAppManifestControllerTest {
    private final Client admin;
    private final Client stranger;

    WebAppManifestControllerTest(TestServer server) {
        admin = server.admin();
        stranger = server.stranger();
    }

    @AfterEach
    void restoreTheBuiltInSkin() {
        Uploads.removeAll(admin);
    }

    @Test
    void theIconsAreAsLargeAsTheManifestSays() throws IOException {
        assertThat(manifest().get("icons").findValuesAsString("purpose")).containsExactly("any", "any", "maskable");
        for (JsonNode icon : manifest().get("icons")) {
            BufferedImage picture = picture(icon.get("src").asString());
            assertThat(picture.getWidth() + "x" + picture.getHeight())
                    .isEqualTo(icon.get("sizes").asString());
        }
        assertThat(picture("icons/apple-touch.png").getWidth()).isEqualTo(180);
        assertThat(stranger.get("/icons/other.png").status()).isEqualTo(404);
    }

    @Test
    void titleColoursAndIconsFollowTheSkinInForce() throws IOException {
        String before = manifest().at("/icons/2/src").asString();
        activate(
                "{title: 'Frost \"fall\"', palette: {sky: '#00112280'}, favicon: 'a.png'}",
                "a.png",
                Uploads.png(40, 20, 0xFF8800));

        JsonNode manifest = manifest();
        assertThat(manifest.get("name").asString()).isEqualTo("Frost \"fall\"");
        assertThat(manifest.get("theme_color").asString()).isEqualTo("#001122");
        assertThat(manifest.at("/icons/2/src").asString()).isNotEqualTo(before);
        BufferedImage maskable = picture(manifest.at("/icons/2/src").asString());
        assertThat(maskable.getRGB(256, 256)).isEqualTo(0xFFFF8800);
        assertThat(maskable.getRGB(511, 511)).isEqualTo(0xFF001122);
    }

    @Test
    void aFaviconInSvgIsTheIconAsItIs() {
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 8 8'><circle r='4'/></svg>";
        activate("{favicon: 'a.svg'}", "a.svg", Uploads.text(svg));

        JsonNode icon = manifest().at("/icons/0");
        assertThat(icon.get("sizes").asString()).isEqualTo("any");
        assertThat(stranger.get("/" + icon.get("src").asString()).response().body())
                .isEqualTo(svg);
    }

    private void activate(String design, String file, byte[] content) {
        Uploads.put(admin, "admin/skins/other", Uploads.skin(design, Map.of(file, content)))
                .ok();
        admin.post("admin/skins/other/activation", Map.of()).ok();
    }

    private JsonNode manifest() {
        return stranger.get("/manifest.webmanifest").ok();
    }

    private BufferedImage picture(String url) throws IOException {
        return ImageIO.read(
                new ByteArrayInputStream(Uploads.download(stranger, "/" + url).body()));
    }
}
