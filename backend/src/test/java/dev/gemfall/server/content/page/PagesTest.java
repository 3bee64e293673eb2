package dev.gemfall.server.content.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PagesTest {
    private final TestServer server;
    private final Client stranger;

    PagesTest(TestServer server) {
        this.server = server;
        stranger = server.stranger();
    }

    @AfterEach
    void unpublish() {
        save(Map.of()).ok();
    }

    @Test
    void aPageThatIsNotWrittenIsNeitherListedNorFound() {
        assertThat(stranger.get("pages").ok().get("items")).isEmpty();
        save(Map.of("support", Map.of("en", "Write to us."), "imprint", Map.of("en", " \n")))
                .ok();

        assertThat(stranger.get("pages").ok().get("items"))
                .containsExactly(Client.json(
                        "{name: 'support', title: 'Support', url: '" + server.address() + "/support?lang=en'}"));
        for (String name : List.of("privacy", "imprint")) {
            stranger.get("pages/" + name).problem(404, "no_such_page");
            Answer html = stranger.get("/" + name + "?lang=de");
            assertThat(html.status()).isEqualTo(404);
            assertThat(html.response().body()).contains("Diese Seite gibt es nicht.", "href=\"support?lang=en\"");
        }
        stranger.get("pages/terms").problem(404, "no_such_page");
    }

    @Test
    void headingsParagraphsAndListsAreAllThatATextCanMake() {
        String text =
                "\uFEFF# <i>Help</i>\r\nOne\n two %s\n\n<script>alert(1)</script>\n## A & B\n## C\n- <b>\n* y\n-5 #6";
        save(Map.of("support", Map.of("en", text))).ok();

        JsonNode page = stranger.get("pages/support").ok();
        assertThat(page).isEqualTo(Client.json("""
                {name: 'support', language: 'en', title: '<i>Help</i>', blocks: [
                  {kind: 'paragraph', lines: ['One', 'two %s']}, {kind: 'paragraph', lines: ['<script>alert(1)</script>']},
                  {kind: 'heading', lines: ['A & B']}, {kind: 'heading', lines: ['C']},
                  {kind: 'list', lines: ['<b>', 'y']}, {kind: 'paragraph', lines: ['-5 #6']}]}"""));
        assertThat(preview("support", "en", text).ok()).isEqualTo(page);

        Answer html = stranger.get("/support");
        assertThat(html.header("Content-Type")).isEqualToIgnoringCase("text/html;charset=UTF-8");
        assertThat(html.header("Set-Cookie")).isNull();
        assertThat(html.response().body())
                .contains(
                        "<title>&lt;i&gt;Help&lt;/i&gt; · Gemfall",
                        "<p>One<br>two %s</p>",
                        "<h2>A &amp; B</h2>",
                        "<ul><li>&lt;b&gt;</li><li>y</li></ul>")
                .doesNotContain("<script", "<i>", "=\"/");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-AT, en;q=0.8  |    | de
            fr, de;q=0.5     |    | de
            en;q=0.2, de     |    | de
            de;q=0, fr       |    | en
            pt               |    | pt-BR
            pt-pt            |    | pt-PT
            *                |    | en
            de;q=much        |    | en
            -                |    | en
            en               | de | de
            de               | fr | de
            """)
    void theLanguageIsTheBestThatTheReaderWants(String accepted, String lang, String expected) {
        save(Map.of("privacy", Map.of("en", "en", "de", "de", "pt-BR", "pt-BR", "pt-PT", "pt-PT")))
                .ok();
        Client reader = stranger.with("Accept-Language", accepted);
        String query = lang == null ? "" : "?lang=" + lang;

        Answer json = reader.get("pages/privacy" + query);
        Answer html = reader.get("/privacy" + query);

        assertThat(json.ok().get("language").asString()).isEqualTo(expected);
        assertThat(html.response().body()).contains("<html lang=\"" + expected + "\">", "<p>" + expected + "</p>");
        assertThat(List.of(json, html))
                .allSatisfy(answer -> assertThat(
                                answer.response().headers().allValues("Vary").toString())
                        .containsIgnoringCase("Accept-Language"));
    }

    @Test
    void aPageInOnlyOneLanguageIsEverybodys() {
        save(Map.of("imprint", Map.of("de", "Beispiel GmbH"))).ok();

        assertThat(stranger.get("pages/imprint").ok().get("title").asString()).isEqualTo("Impressum");
    }

    @Test
    void aBannedPlayerReadsThePagesToo(Client player) {
        save(Map.of("support", Map.of("en", "Write to us."))).ok();
        server.admin()
                .put("admin/players/" + player.id() + "/ban", "{reason: 'Cheating'}")
                .ok();

        assertThat(player.get("pages").ok().get("items")).hasSize(1);
        assertThat(player.get("pages/support").ok().at("/blocks/0/lines/0").asString())
                .isEqualTo("Write to us.");
    }

    @Test
    void theStatementCanBeSavedOnlyOnceItsBlanksAreFilled() {
        JsonNode texts = server.admin().get("admin/privacy-statement").ok().get("texts");
        assertThat(texts.propertyNames()).containsExactlyInAnyOrder("en", "de");

        texts.forEachEntry((language, text) -> {
            assertThat(faultOf(Map.of("privacy", Map.of(language, text))))
                    .startsWith("privacy." + language + ": Fill in or remove");
            save(Map.of("privacy", Map.of(language, text.asString().replaceAll("\\[\\[.*?]]", "Studio"))))
                    .ok();
        });
        assertThat(outlineOf(texts, "de")).isEqualTo(outlineOf(texts, "en"));
    }

    @Test
    void aBadDocumentIsRefusedWithItsCause() {
        save(Map.of("support", Map.of("en", "é".repeat(30_000)))).ok();
        assertThat(faultOf(Map.of("support", Map.of("en", "x".repeat(30_001)))))
                .isEqualTo("support.en: May have at most 30000 characters, and has 30001.");
        save(Map.of("support", inLanguages(30))).ok();
        assertThat(faultOf(Map.of("support", inLanguages(31)))).isEqualTo("support: May have at most 30 languages.");

        assertThat(faultOf(Map.of("support", Map.of("English", "Hello")))).contains("a language's code");
        assertThat(faultOf(Map.of("support", Map.of("en", 7)))).isEqualTo("support.en: Must be text.");
        assertThat(faultOf(Map.of("support", Map.of("en", "😀\0")))).contains("U+0000");
        assertThat(faultOf(Map.of("support", "Hello"))).startsWith("support: Must be an object");
        assertThat(faultOf(Map.of("terms", Map.of()))).startsWith("terms: There is no such key");
        preview("terms", "en", "Hello").problem(400, "invalid_request");
        preview("support", "English", "Hello").problem(400, "invalid_request");
        preview("support", "en", "x".repeat(30_001)).problem(400, "invalid_request");
    }

    @Test
    void onlyAnAdminSpeaksForTheStudio() {
        Staff.key(server, "designer")
                .overwriting()
                .put("admin/settings/pages", "{imprint: {en: 'Me'}}")
                .problem(403, "admin_only");
    }

    private static Map<String, String> inLanguages(int count) {
        return IntStream.range(0, count).boxed().collect(Collectors.toMap(i -> "es-" + (100 + i), i -> "Hola"));
    }

    private static List<String> outlineOf(JsonNode texts, String language) {
        return PageText.parse(texts.get(language).asString()).blocks().stream()
                .map(block -> block.kind() + " of " + block.lines().size())
                .toList();
    }

    private Answer preview(String name, String language, String text) {
        return server.admin().post("admin/page-previews", Map.of("name", name, "language", language, "text", text));
    }

    private Answer save(Map<String, ?> document) {
        return server.admin().overwriting().put("admin/settings/pages", document);
    }

    private String faultOf(Map<String, ?> document) {
        JsonNode fault = save(document).problem(422, "bad_setting").at("/faults/0");
        return fault.get("path").asString() + ": " + fault.get("message").asString();
    }
}
