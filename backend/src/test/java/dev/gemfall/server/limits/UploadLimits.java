package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.Uploads;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The limits in docs/admins/skins.md. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
public abstract class UploadLimits {
    private static final int MB = SmallServer.MB;
    private static final int WAV_HEADER = 44;
    private static final List<String> SOUNDS = List.of("swap", "match", "win", "merge", "music");

    private final Client admin;

    protected UploadLimits(SmallServer server) {
        admin = server.admin().overwriting();
    }

    @BeforeEach
    void emptyTheStore() {
        Uploads.removeAll(admin);
    }

    @Test
    void aPicturesBytes() {
        String opening = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><path d='";
        String end = "'/></svg>";

        new Edge(
                        size -> upload(
                                "big",
                                Uploads.text(opening + "z".repeat(size - opening.length() - end.length()) + end)),
                        422,
                        "bad_asset")
                .takesAtMost(4 * MB, "4 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "jpeg", "gif"})
    void aPicturesSides(String format) {
        new Edge(side -> upload("favicon", Uploads.picture(format, side, side, 0xFF00FF)), 422, "bad_asset")
                .takesAtMost(4096);

        for (JsonNode icon : admin.get("/manifest.webmanifest").ok().get("icons")) {
            assertIsServed("/" + icon.get("src").asString());
        }
    }

    @Test
    void thePixelsThatAnSvgEmbeds() {
        String full = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>"
                + embedded(4000).repeat(4);

        new Edge(more -> upload("mural", Uploads.text(full + embedded(1).repeat(more) + "</svg>")), 422, "bad_asset")
                .takesAtMost(0, "64 million");
    }

    @Test
    void aSound() {
        Edge.ofTooLarge(size -> upload("long", noise(size, 0))).takesAtMost(8 * MB);
    }

    @Test
    void aZipsBytes() {
        byte[] fillsTheStore = Uploads.zip(SOUNDS.stream()
                .collect(Collectors.toMap(name -> name + ".wav", name -> noise(8 * MB, name.hashCode()))));

        Edge.ofTooLarge(size -> uploadSkin("full", paddedInFront(fillsTheStore, size)))
                .takesAtMost(44 * MB);

        assertIsServed("admin/skins/full/archive");
    }

    @Test
    void whatAZipUnpacksTo() {
        byte[] manifest = Uploads.text("{}");

        new Edge(
                        size -> uploadSkin(
                                "airy",
                                Uploads.zip(Map.of("skin.json", manifest, "air", new byte[size - manifest.length]))),
                        422,
                        "bad_skin")
                .takesAtMost(44 * MB, "44 MB");
    }

    @Test
    void aZipsEntries() {
        new Edge(count -> uploadSkin("many", Uploads.skin("{}", numbered(count - 1, new byte[1]))), 422, "bad_skin")
                .takesAtMost(2000);
    }

    @Test
    void theSkins() {
        byte[] skin = Uploads.skin("{title: 'Frostfall'}", Map.of());
        IntStream.range(0, 20)
                .forEach(number -> uploadSkin("skin-" + number, skin).ok());

        uploadSkin("one-more", skin).problem(409, "store_full");
    }

    @Test
    void allFilesTogetherWhichCanBeServedExportedAndImported() {
        List<String> urls = new ArrayList<>();
        for (int sound = 0; sound < 4; sound++) {
            urls.add(urlOf(upload("sound-" + sound, noise(8 * MB, sound))));
        }
        urls.add(urlOf(upload("sound-4", noise(7 * MB, 4))));
        new Edge(size -> upload("last", noise(size - 39 * MB, 5)), 409, "store_full").takesAtMost(40 * MB, "40 MB");
        urls.forEach(this::assertIsServed);

        byte[] export = assertIsServed("admin/export");
        Uploads.removeAll(admin);
        Edge.ofTooLarge(size -> admin.send("POST", "admin/imports", BodyPublishers.ofByteArray(padded(export, size))))
                .takesAtMost(64 * MB);

        assertThat(Arrays.equals(assertIsServed("admin/export"), export)).isTrue();
    }

    @Test
    void theFilesThatAreNoLongerUsed() {
        List<String> urls = IntStream.range(0, 27)
                .mapToObj(version -> urlOf(upload("tune", noise(8 * MB, 100 + version))))
                .toList();

        admin.get(urls.get(0)).problem(404, "no_such_asset");
        assertIsServed(urls.get(1));
    }

    /** Last, since deleting them takes long. */
    @Test
    @Order(Integer.MAX_VALUE)
    void theAssets() {
        Map<String, Object> art =
                Map.of("assets", numbered(1999, "dot.png"), "files", Map.of("dot.png", Uploads.png(1, 1, 0)));
        admin.post("admin/imports", Map.of("format", "gemfall-content", "levels", List.of(), "art", art))
                .ok();

        upload("the-last", Uploads.png(1, 1, 1)).ok();

        upload("one-more", Uploads.png(1, 1, 2)).problem(409, "store_full");
        admin.get("/skin/skin.json").ok();
    }

    private Answer upload(String name, byte[] file) {
        return Uploads.put(admin, "admin/assets/" + name, file);
    }

    private Answer uploadSkin(String name, byte[] zip) {
        return Uploads.put(admin, "admin/skins/" + name, zip);
    }

    private byte[] assertIsServed(String path) {
        HttpResponse<byte[]> answer = Uploads.download(admin, path);
        assertThat(answer.statusCode()).as(path).isEqualTo(200);
        return answer.body();
    }

    private static String embedded(int side) {
        String png = Base64.getEncoder().encodeToString(Uploads.png(side, side, 0));
        return "<image href='data:image/png;base64," + png + "'/>";
    }

    private static String urlOf(Answer upload) {
        return upload.ok().get("url").asString();
    }

    /** A WAV that does not compress. */
    private static byte[] noise(int size, int seed) {
        byte[] samples = new byte[size - WAV_HEADER];
        new SplittableRandom(seed).nextBytes(samples);
        return Uploads.wav(samples);
    }

    /** A zip may have anything in front of it. */
    private static byte[] paddedInFront(byte[] zip, int size) {
        byte[] file = new byte[size];
        System.arraycopy(zip, 0, file, size - zip.length, zip.length);
        return file;
    }

    private static byte[] padded(byte[] json, int size) {
        byte[] file = Arrays.copyOf(json, size);
        Arrays.fill(file, json.length, size, (byte) ' ');
        return file;
    }

    private static <T> Map<String, T> numbered(int count, T value) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(number -> "file-" + number, number -> value));
    }
}
