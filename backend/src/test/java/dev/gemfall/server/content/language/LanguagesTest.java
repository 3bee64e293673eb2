package dev.gemfall.server.content.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.language.LanguageCodes;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class LanguagesTest {
    private final TestServer server;
    private final Client admin;

    LanguagesTest(TestServer server) {
        this.server = server;
        admin = server.admin();
    }

    @AfterEach
    void removeUploads() {
        admin.overwriting().put("admin/settings/translations", Map.of()).ok();
    }

    @Test
    void anAdminAddsFrenchAndPlayersGetItAtOnce(Client player) {
        JsonNode file = admin.get("admin/languages/fr/messages").ok();
        assertThat(file.get("start.moves").asString()).isEqualTo("in {0} moves");
        assertThat(file.get("name.First Sprouts").asString()).isEqualTo("First Sprouts");
        assertThat(messages("game", "fr").get("language").asString()).isEqualTo("en");

        JsonNode uploaded = upload(
                        "fr",
                        Map.of(
                                "coins",
                                "Pièces",
                                "start.moves",
                                "en {0} coups",
                                "shop.left",
                                "Encore {0}",
                                "name.First Sprouts",
                                "Premières pousses",
                                "name.Garden",
                                "Jardin"))
                .ok();

        assertThat(uploaded.get("changed").asInt()).isEqualTo(5);
        assertThat(uploaded.at("/report/missing").findValuesAsString("key"))
                .hasSize(file.size() - 5)
                .contains(
                        "start.moves.one",
                        "name.Morning Dew",
                        "name.Full lives",
                        "name.Tea Party",
                        "name.Fix the bench");
        JsonNode game = messages("game", "fr-CA,fr;q=0.9");
        assertThat(game.get("languages").findValuesAsString("name")).containsExactly("English", "Deutsch", "Français");
        assertThat(game.at("/messages/coins").asString()).isEqualTo("Pièces");
        assertThat(game.at("/messages/score").asString()).isEqualTo("Score");
        assertThat(game.get("messages").propertyNames())
                .as("an English plural form is not mixed into a French message")
                .doesNotContain("start.moves.one", "shop.left")
                .contains("won.coins.one")
                .noneMatch(NameKeys::isOne);
        assertThat(messages("events", "fr").at("/messages/shop.left").asString())
                .isEqualTo("Encore {0}");
        JsonNode level = player.with("Accept-Language", "fr").get("levels").ok().at("/items/0");
        assertThat(List.of(level.get("name").asString(), level.get("chapter").asString()))
                .containsExactly("Premières pousses", "Jardin");

        admin.delete("admin/languages/fr").ok();
        assertThat(messages("game", "fr").get("language").asString()).isEqualTo("en");
        admin.delete("admin/languages/fr").problem(404, "no_such_translation");
    }

    @Test
    void theBuiltInLanguagesLackNoMessage() {
        JsonNode german = admin.get("admin/languages/de").ok();

        assertThat(german.get("missing").findValuesAsString("key")).allMatch(NameKeys::isOne);
        assertThat(admin.get("admin/languages/en").ok().get("missing")).isEmpty();
    }

    @Test
    void aSecondUploadKeepsWhatItLeavesOutAndAnEmptyTextRemovesOne() {
        upload("fr", Map.of("coins", "Pièces", "goals", "Objectifs", "score", "Score"))
                .ok();
        JsonNode report = upload("fr", Map.of("goals", "", "tagline", "Fais briller le jardin"))
                .ok()
                .get("report");

        assertThat(report.at("/language/uploaded").asInt()).isEqualTo(3);
        assertThat(report.get("unchanged").findValuesAsString("key")).containsExactly("score");
        assertThat(admin.get("admin/languages/fr/messages?untranslated=true")
                        .ok()
                        .propertyNames())
                .contains("goals", "score")
                .doesNotContain("coins", "tagline");
    }

    @Test
    void twoTranslatorsOfOneDownloadDoNotUndoEachOther() {
        upload("fr", Map.of("coins", "Pièces", "goals", "Goals")).ok();
        upload("fr-CA", Map.of("goals", "Goals", "score", "Pointage")).ok();
        JsonNode second =
                upload("fr", Map.of("coins", "Coins", "goals", "Objectifs")).ok();

        assertThat(second.get("warnings").findValuesAsString("path")).containsExactly("coins");
        JsonNode canadian = messages("game", "fr-CA").get("messages");
        assertThat(Stream.of("coins", "goals", "score")
                        .map(key -> canadian.get(key).asString()))
                .containsExactly("Pièces", "Objectifs", "Pointage");
    }

    @Test
    void aNameCanBeTranslatedBeforeAnythingHasItAndAnEmptiedLanguageGoes() {
        JsonNode early =
                upload("fr", Map.of("name.Chapter 2", "Deuxième chapitre")).ok();

        assertThat(early.get("warnings").findValuesAsString("path")).containsExactly("name.Chapter 2");
        assertThat(server.bean(LanguageCatalogue.class)
                        .current()
                        .complete(ContentName.of("Chapter 2"))
                        .translations())
                .containsEntry("fr", "Deuxième chapitre");
        upload("fr", Map.of("name.Chapter 2", "")).ok();
        assertThat(codes()).containsExactly("de", "en");
    }

    @Test
    void aLostPlaceholderRefusesTheWholeFileOnEveryWayIn() {
        Map<String, String> texts = Map.of("coins", "Pièces", "start.moves", "en quelques coups");

        assertThat(upload("fr", texts).problem(422, "bad_file").get("faults"))
                .containsExactly(Client.json("{path: 'start.moves', message: 'Has lost the placeholder {0}.'}"));
        assertThat(admin.overwriting()
                        .put("admin/settings/translations", Map.of("fr", texts))
                        .problem(422, "bad_setting")
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo("fr.start.moves");
        assertThat(codes()).containsExactly("de", "en");
    }

    @Test
    void aDryRunReportsAndStoresNothing() {
        JsonNode tried = admin.post(
                        "admin/languages/ru/messages?dryRun=true",
                        Map.of("start.moves.one", "за один ход", "coinz", "Монеты"))
                .ok();

        assertThat(tried.get("warnings").findValuesAsString("path")).containsOnly("start.moves.one", "coinz");
        assertThat(tried.at("/report/plurals"))
                .isEqualTo(Client.json(
                        "[{form: 'one', numbers: [1, 21, 31, 41, 51]}, {form: 'few', numbers: [2, 3, 4, 22, 23]}]"));
        assertThat(tried.at("/report/missing").findValuesAsString("key")).contains("start.moves.few");
        assertThat(codes()).containsExactly("de", "en");
    }

    @Test
    void aBuiltInLanguageKeepsOnlyWhatIsRewordedAndItsRegionsFollowIt() {
        ObjectNode file = (ObjectNode) admin.get("admin/languages/de/messages").ok();
        file.propertyNames().stream().filter(NameKeys::isOne).toList().forEach(file::remove);

        assertThat(upload("de", file.put("coins", "Taler")).ok().get("changed").asInt())
                .isEqualTo(1);
        upload("de_at", Map.of("goals", "Aufgaben")).ok();

        JsonNode austrian = messages("game", "de-AT").get("messages");
        assertThat(Stream.of("coins", "goals", "score")
                        .map(key -> austrian.get(key).asString()))
                .containsExactly("Taler", "Aufgaben", "Punkte");
    }

    @Test
    void aFileIsReadHoweverItWasSaved() {
        String clean = "{\"coins\": \"Pièces\", \"start.moves\": \"en {0} coups\"}";
        uploadBytes(clean.getBytes(UTF_8)).ok();

        assertThat(List.of(
                        ("\uFEFF" + clean + "\r\n").getBytes(UTF_8),
                        clean.getBytes(UTF_16),
                        "// fr\n{coins: ' Pie\u0300ces ', start: {moves: 'en {0} coups'},}".getBytes(UTF_8)))
                .allSatisfy(
                        file -> assertThat(uploadBytes(file).ok().get("changed").asInt())
                                .isZero());
        assertThat(refusal(clean.getBytes(ISO_8859_1))).contains("Save it as UTF-8");
        assertThat(refusal("coins;Pièces".getBytes(UTF_8))).contains("is a JSON object");
        assertThat(refusal("{\"Pièces\": \"coins\"}".getBytes(UTF_8))).contains("none of the game's keys");
        assertThat(refusal("{\"coins\": 5}".getBytes(UTF_8))).contains("Must be text");
        assertThat(refusal("{\"coins\": \"a\\u0000\"}".getBytes(UTF_8))).contains("U+0000");
        assertThat(refusal(("{\"coins\": \"" + "x".repeat(1001) + "\"}").getBytes(UTF_8)))
                .contains("1 to 1000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"jp", "und", "french", "fr-", "fr-FR-x-a"})
    void whatIsNoLanguageIsRefused(String code) {
        upload(code, Map.of("coins", "x")).problem(400, "invalid_request");
    }

    @Test
    void aServerHasAtMostThirtyLanguages() {
        Map<String, Object> thirty = Stream.of(Locale.getISOLanguages())
                .filter(LanguageCodes::isValid)
                .limit(30)
                .collect(Collectors.toMap(code -> code, code -> Map.of("coins", "x")));
        admin.overwriting().put("admin/settings/translations", thirty).ok();

        assertThat(upload("zu", Map.of("coins", "x")).problem(422, "bad_file").toString())
                .contains("at most 30 languages");
    }

    @Test
    void translationsTravelInTheExport() {
        upload("fr", Map.of("coins", "Pièces")).ok();

        assertThat(admin.get("admin/export").ok().at("/settings/translations"))
                .isEqualTo(Client.json("{fr: {coins: 'Pièces'}}"));
    }

    private List<String> codes() {
        return admin.get("admin/languages").ok().get("items").findValuesAsString("code");
    }

    private JsonNode messages(String file, String accepted) {
        return server.stranger()
                .with("Accept-Language", accepted)
                .get("/messages/" + file + ".json")
                .ok();
    }

    private Answer upload(String language, Object file) {
        return admin.post("admin/languages/" + language + "/messages", file);
    }

    private Answer uploadBytes(byte[] file) {
        return admin.send("POST", "admin/languages/fr/messages", BodyPublishers.ofByteArray(file));
    }

    private String refusal(byte[] file) {
        return uploadBytes(file)
                .problem(422, "bad_file")
                .at("/faults/0/message")
                .asString();
    }
}
