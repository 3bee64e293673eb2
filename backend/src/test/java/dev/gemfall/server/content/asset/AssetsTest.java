package dev.gemfall.server.content.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class AssetsTest {
    private static final String KIWI = "admin/assets/Prefabs/Objects/Garden/F_Kiwi_1";

    private final TestServer server;
    private final Client admin;
    private final Client stranger;

    AssetsTest(TestServer server) {
        this.server = server;
        admin = server.admin();
        stranger = server.stranger();
    }

    @AfterEach
    void removeUploads() {
        Uploads.removeAll(admin);
    }

    @Test
    void anUploadIsInTheManifestAtOnceAndIsServedSoThatNothingInItRuns() {
        byte[] png = Uploads.png(3, 2, 0x00FF00);
        String url = Uploads.put(admin, KIWI + ".html", png).ok().get("url").asString();
        Uploads.put(admin, "admin/assets/Sounds/swap.wav", Uploads.wav(80)).ok();

        JsonNode manifest = stranger.get("/skin/skin.json").ok();
        assertThat("/skin/"
                        + manifest.get("sprites")
                                .get("Prefabs/Objects/Garden/F_Kiwi_1.html")
                                .asString())
                .isEqualTo(url);
        assertThat(manifest.get("sounds").get("Sounds/swap.wav").asString()).endsWith(".wav");
        assertThat(Uploads.download(stranger, url).body()).isEqualTo(png);
        Answer file = stranger.get(url);
        assertThat(file.header("Content-Type")).isEqualTo("image/png");
        assertThat(file.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(file.header("Cache-Control")).contains("immutable");
        assertThat(file.header("Content-Security-Policy"))
                .startsWith("sandbox; default-src 'none';")
                .doesNotContain("script");
        assertThat(stranger.with("Range", "bytes=1-3").get(url).response().body())
                .isEqualTo("PNG");
    }

    @Test
    void twoAdminsCannotOverwriteEachOtherAndEveryWriteIsAudited() {
        String path = "admin/assets/audited";
        Client first = admin.with(
                "If-Match", Uploads.put(admin, path, Uploads.png(1, 1, 1)).header("ETag"));

        Uploads.put(admin, path, Uploads.png(1, 1, 2)).problem(428, "version_required");
        Uploads.put(first, path, Uploads.png(1, 1, 2)).ok();
        Uploads.put(first, path, Uploads.png(1, 1, 3)).problem(412, "changed_meanwhile");
        admin.delete(path).problem(428, "version_required");
        first.delete(path).problem(412, "changed_meanwhile");
        admin.with("If-Match", admin.get(path).header("ETag")).delete(path).ok();

        admin.get(path).problem(404, "no_such_asset");
        assertThat(admin.get("admin/audit?subject=audited").ok().get("items").findValuesAsString("action"))
                .containsExactly("asset.delete", "asset.replace", "asset.create");
    }

    @Test
    void aReplacedFileIsKeptForOpenPagesAndGoesAfterAMonth() {
        FileStore files = server.bean(FileStore.class);
        String url =
                Uploads.put(admin, KIWI, Uploads.png(1, 1, 4)).ok().get("url").asString();
        String path = url.substring("/skin/".length());
        Client overwriting = admin.with("If-Match", "*");

        Uploads.put(overwriting, KIWI, Uploads.png(1, 1, 5)).ok();
        assertThat(stranger.get(url).status()).isEqualTo(200);

        server.sql()
                .sql("UPDATE stored_file SET unused_since = unused_since - interval '31 days' WHERE path = ?")
                .param(path)
                .update();
        Uploads.put(overwriting, KIWI, Uploads.png(1, 1, 6)).ok();
        assertThat(files.content(path)).isEmpty();
    }

    @Test
    void theListIsPagedWhateverTheNames() {
        for (String name : List.of("a%20&%20b+c", "b/%C3%A4.png", "c")) {
            Uploads.put(admin, "admin/assets/" + name, Uploads.png(1, 1, 0)).ok();
        }

        List<String> names = new ArrayList<>();
        for (String next = "admin/assets?limit=1"; next != null; ) {
            JsonNode page = admin.get(next).ok();
            names.addAll(page.findValuesAsString("name"));
            next = page.get("next").stringValue(null);
        }
        assertThat(names).containsExactly("a & b+c", "b/ä.png", "c");
    }

    @Test
    void badUploadsAreRefused() {
        Uploads.put(admin, KIWI + ".png", Uploads.text("<html></html>")).problem(422, "bad_asset");
        Uploads.put(admin, "admin/assets/Sounds/", Uploads.wav(1)).problem(400, "invalid_request");
        Uploads.put(admin, "admin/assets", Uploads.wav(1)).problem(400, "invalid_request");
        admin.get("admin/assets?after=%00").problem(400, "invalid_request");
        stranger.get("/skin/files/00.png").problem(404, "no_such_asset");
    }

    @Test
    void theStoreHasALimitThatDeletingFrees() {
        for (int i = 0; i < 5; i++) {
            Uploads.put(admin, "admin/assets/long-" + i, Uploads.wav(8_000_000 + i))
                    .ok();
        }
        byte[] oneMore = Uploads.wav(2_000_000);

        Uploads.put(admin, "admin/assets/more", oneMore).problem(409, "store_full");
        admin.get("admin/assets/more").problem(404, "no_such_asset");
        admin.with("If-Match", "*").delete("admin/assets/long-0").ok();
        Uploads.put(admin, "admin/assets/more", oneMore).ok();
    }
}
