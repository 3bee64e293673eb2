package dev.gemfall.server.content.skin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.content.asset.AssetStore;
import dev.gemfall.server.content.asset.FileStore;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class SkinStoreTest {
    private static final byte[] FROST = Uploads.skin(
            """
            {title: 'Frost <&> fall', palette: {sky: '#001122'}, sprites: {'gem-0': 'a.png', coin: 'a.png', favicon: 'b.png'},
             sounds: {swap: 'a.wav', win: [{wave: 'sine', from: 440, length: 0.5, gain: 0.2}]}, music: 'a.wav'}""", Map.of("a.png", Uploads.png(50, 50, 1), "b.png", Uploads.png(16, 16, 2), "a.wav", Uploads.wav(80)));

    private final TestServer server;
    private final Client admin;
    private final Client stranger;
    private final ArtworkCatalogue artwork;

    SkinStoreTest(TestServer server) {
        this.server = server;
        admin = server.admin();
        stranger = server.stranger();
        artwork = server.bean(ArtworkCatalogue.class);
    }

    @AfterEach
    void removeUploads() {
        Uploads.removeAll(admin);
    }

    @Test
    void aSkinComesIntoForceWhenItIsActivatedAndNotBefore() {
        Client app = stranger.with("Origin", TestServer.APP_ORIGIN)
                .with("If-None-Match", stranger.get("/skin/skin.json").header("ETag"));

        Uploads.put(admin, "admin/skins/frost", FROST).ok();
        assertThat(app.get("/skin/skin.json").status()).isEqualTo(304);
        activate("frost");

        Answer answer = app.get("/skin/skin.json");
        assertThat(answer.header("Access-Control-Allow-Origin")).isEqualTo(TestServer.APP_ORIGIN);
        JsonNode manifest = answer.ok();
        assertThat(manifest.at("/sprites/gem-0").asString()).matches("files/\\w+\\.png");
        assertThat(manifest.at("/sprites/gem-1").asString()).isEqualTo("art/gem-1.svg");
        assertThat(manifest.get("fallbacks").propertyNames()).containsOnly("gem-0", "coin", "goal-coin", "favicon");
        assertThat(page("/"))
                .contains(
                        "<title>Frost &lt;&amp;&gt; fall</title>",
                        "#001122",
                        manifest.at("/sprites/favicon").asString())
                .doesNotContain("Gemfall");
        assertThat(page("/skin/palette.css")).contains("--sky: #001122;");
        assertThat(page("/skin/pieces.html"))
                .contains(
                        "<code>art/gem-0.png</code> <small>50 × 50 pixels,",
                        "<code>art/gem-1.svg</code> <small>128 × 128")
                .contains("sounds/swap.wav", "Frost &lt;&amp;&gt; fall");

        activate("gemfall");
        assertThat(app.get("/skin/skin.json").status()).isEqualTo(304);
    }

    @Test
    void anotherNodeSeesAChangeAtOnce() {
        ActiveSkin otherNode = new ActiveSkin(
                artwork,
                server.bean(SkinStore.class),
                server.bean(AssetStore.class),
                server.bean(FileStore.class),
                server.bean(BuiltInSkin.class),
                JsonMapper.shared());
        assertThat(otherNode.edition().design().title()).isEqualTo("Gemfall");

        Uploads.put(admin, "admin/skins/frost", FROST).ok();
        activate("frost");

        assertThat(otherNode.edition().design().title()).startsWith("Frost");
        assertThat(server.statementsFor(() -> stranger.get("/skin/skin.json").ok()))
                .isGreaterThan(server.statementsFor(
                        () -> stranger.get("/skin/skin.json").ok()));
    }

    @Test
    void aDownloadUploadsAsTheSameSkin() {
        JsonNode frost = Uploads.put(admin, "admin/skins/frost", FROST).ok();
        HttpResponse<byte[]> zip = Uploads.download(admin, "admin/skins/frost/archive");

        assertThat(Uploads.unzip(zip.body())).containsKeys("art/coin.png", "art/gem-1.svg", "sounds/music.wav");
        Client editor = admin.with("If-Match", zip.headers().firstValue("ETag").orElseThrow());
        assertThat(Uploads.put(editor, "admin/skins/frost", zip.body()).ok()).isEqualTo(frost);
    }

    @Test
    void writesAreGuardedAndAudited() {
        String path = "admin/skins/audited-skin";
        byte[] other = Uploads.skin("{title: 'Other'}", Map.of());
        Client first = admin.with("If-Match", Uploads.put(admin, path, FROST).header("ETag"));

        Uploads.put(admin, path, other).problem(428, "version_required");
        Client second = admin.with("If-Match", Uploads.put(first, path, other).header("ETag"));
        Uploads.put(first, path, FROST).problem(412, "changed_meanwhile");
        Uploads.put(second, path, Uploads.skin("{titel: 'A'}", Map.of())).problem(422, "bad_skin");
        Uploads.put(admin, "admin/skins/gemfall", FROST).problem(400, "invalid_request");
        admin.post("admin/skins/none/activation", Map.of()).problem(404, "no_such_skin");
        activate("audited-skin");
        assertThat(admin.get(admin.get("admin/skins?limit=1").ok().get("next").asString())
                        .ok()
                        .findValuesAsString("title"))
                .containsExactly("Other");
        second.delete(path).problem(409, "in_use");
        activate("gemfall");
        admin.with("If-Match", "*").delete("admin/skins/gemfall").problem(409, "in_use");
        first.delete(path).problem(412, "changed_meanwhile");
        second.delete(path).ok();

        assertThat(admin.get("admin/audit?subject=audited-skin")
                        .ok()
                        .get("items")
                        .findValuesAsString("action"))
                .containsExactly("skin.delete", "skin.activate", "skin.replace", "skin.create");
    }

    @Test
    void anExportRestoresUnchangedAndADryRunLeavesNothing() {
        Uploads.put(admin, "admin/skins/frost", FROST).ok();
        Uploads.put(admin, "admin/assets/Objects/kiwi", Uploads.png(2, 2, 3)).ok();
        activate("frost");
        String exported = JsonMapper.shared().writeValueAsString(artwork.export());
        Object tree = JsonMapper.shared().readValue(exported, Object.class);
        Uploads.removeAll(admin);
        String manifest = page("/skin/skin.json");

        server.bean(TransactionTemplate.class).executeWithoutResult(dryRun -> {
            assertThat(artwork.restore(tree))
                    .map(ArtworkCatalogue.Restored::name)
                    .containsExactly("Objects/kiwi", "frost");
            assertThat(artwork.pictureNames()).contains("Objects/kiwi", "gem-0");
            dryRun.setRollbackOnly();
        });
        assertThat(page("/skin/skin.json")).isEqualTo(manifest);
        assertThat(artwork.pictureNames()).doesNotContain("Objects/kiwi");

        assertThat(artwork.restore(tree)).hasSize(2);
        assertThat(JsonMapper.shared().writeValueAsString(artwork.export())).isEqualTo(exported);
        assertThat(artwork.restore(tree)).isEmpty();
        assertThat(artwork.soundNames()).contains("swap").doesNotContain("Objects/kiwi");
    }

    @Test
    void aRestoreIsCheckedAsUploadsAre() {
        Object tree = Trees.parse("""
                {files: {'a.png': 'PGh0bWwvPg==', b: 7}, assets: {page: 'a.png', lost: 'c.png'},
                 skins: {mine: {logo: 'a.png'}}, activeSkin: 'yours', skin: 1}""");

        assertThatThrownBy(() -> artwork.restore(tree))
                .isInstanceOfSatisfying(
                        BadDocument.class,
                        bad -> assertThat(bad.faults())
                                .extracting(Fault::path)
                                .containsExactly(
                                        "files.b",
                                        "assets.lost",
                                        "assets.page",
                                        "skins.mine.logo",
                                        "activeSkin",
                                        "skin"));
    }

    private void activate(String skin) {
        assertThat(admin.post("admin/skins/" + skin + "/activation", Map.of())
                        .ok()
                        .get("active")
                        .asBoolean())
                .isTrue();
    }

    private String page(String path) {
        return stranger.get(path).response().body();
    }
}
