package dev.gemfall.server.content.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.level.LevelValidator;
import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.inbox.Inbox;
import dev.gemfall.server.economy.inbox.Prize;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class ContentNamesTest {
    private final TestServer server;
    private final Client admin;
    private final Client player;
    private final Client german;

    ContentNamesTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        admin = server.admin();
        german = player.with("Accept-Language", "de-CH, en;q=0.5");
    }

    @Test
    void allStarterContentHasItsOwnGermanName() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("../db/content"))) {
            List<JsonNode> named = files.filter(Files::isRegularFile)
                    .flatMap(file -> JsonMapper.shared().readTree(file).findParents("name").stream())
                    .flatMap(owner ->
                            Stream.concat(Stream.of(owner), owner.path("tasks").valueStream()))
                    .toList();

            assertThat(named).hasSizeGreaterThan(180).allSatisfy(owner -> {
                assertThat(owner.at("/names/de").asString(""))
                        .as("%s", owner.get("name"))
                        .isNotEmpty();
                assertThat(owner.at("/chapterNames/de").isString()).isEqualTo(owner.has("chapter"));
            });
        }
    }

    @Test
    void listsAnswerByAcceptLanguageWithAnETagForEach() {
        assertThat(german.get("map").ok().at("/chapters/0").toString())
                .contains("\"name\":\"Garten\"", "\"writtenName\":\"Garden\"", "\"name\":\"Erste Triebe\"");
        assertThat(german.get("shop").ok().findValuesAsString("name")).contains("Alle Leben", "Kaffeetafel");
        assertThat(german.get("me/garden").ok().findValuesAsString("name"))
                .contains("Der Garten", "Bepflanze das Beet");

        for (String route : List.of("levels", "levels/first-sprouts", "map", "shop")) {
            Answer inGerman = german.get(route);
            String tag = inGerman.header("ETag");
            assertThat(inGerman.response().headers().allValues("Vary").toString())
                    .containsIgnoringCase("Accept-Language");
            assertThat(german.with("If-None-Match", tag).get(route).status()).isEqualTo(304);
            assertThat(player.with("If-None-Match", tag).get(route).status()).isEqualTo(200);
        }
    }

    @Test
    void aLevelsNamesNeverReachTheRulesOfAnApp() {
        String id = server.addLevel(player, """
                {"name": "Pear Lane", "names": {"de": "Birnenweg", "fr": " "}, "chapter": "Lanes",
                 "chapterNames": {"de": "Wege"}, "moves": 20, "targetScore": 10}""");

        JsonNode level = german.get("levels/" + id).ok();
        JsonNode played = RemoteGame.start(german, id).started().get("level");

        assertThat(level.get("chapter").asString()).isEqualTo("Wege");
        assertThat(List.of(level.get("level"), played))
                .containsOnly(Client.json("{name: 'Birnenweg', chapter: 'Lanes', moves: 20, targetScore: 10}"));
        assertThat(player.with("Accept-Language", "fr")
                        .get("levels/" + id)
                        .ok()
                        .get("name")
                        .asString())
                .isEqualTo("Pear Lane");
    }

    @Test
    void norDoThoseOfItsSets() {
        JsonNode sets = RemoteGame.start(german, "pool-first-splash").started().get("sets");

        assertThat(sets.at("/0/shop/name").asString()).isEqualTo("Frisches Obst");
        assertThat(sets.findValues("names")).isEmpty();
    }

    @Test
    void anItemAndASetTakeNames() {
        server.withSettingsRestored(() -> {
            admin.put("admin/settings/shop/mallet", Client.json("""
                    {name: 'Mallet', names: {de: 'Schlegel'}, price: 5, contents: {hammer: 1}}""")).ok();
            admin.put("admin/settings/object-sets/toys", Client.json("""
                    {names: {de: 'Spielzeug'}, shop: {name: 'Toys', price: 5}, levels: ['a', 'b', 'c', 'd', 'e', 'f']}""")).ok();

            assertThat(german.get("shop").ok().findValuesAsString("name")).contains("Schlegel", "Spielzeug");
            assertThat(player.get("shop").ok().findValuesAsString("name")).contains("Mallet", "Toys");
        });
    }

    @Test
    void aPrizeKeepsTheNamesOfItsEvent() {
        Prize prize = Prize.ofCup(
                player.id(), new ContentName("Spring Cup", Map.of("de", "Frühlingspokal")), 1, Contents.of("coins", 5));
        server.bean(TransactionTemplate.class)
                .executeWithoutResult(transaction -> server.bean(Inbox.class).send(List.of(prize)));

        assertThat(german.get("me/inbox").ok().at("/items/0/event").asString()).isEqualTo("Frühlingspokal");
    }

    @ParameterizedTest
    @CsvSource({"Pond 12, Teich 12", "Pond, Teich", "First Sprouts, Erste Triebe", "Pond Life,", "Route 66,", "7,"})
    void whatHasAStarterNameAndNoNamesIsTranslatedLikeTheStarter(String name, String translated) {
        Languages languages = server.bean(LanguageCatalogue.class).current();

        assertThat(languages.complete(ContentName.of(name)).translations().get("de"))
                .isEqualTo(translated);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name: 'A', names: {german: 'B'}       | names.german
            name: 'A', names: {de: 5}             | names.de
            name: 'A', names: {de: 'B\\tC'}        | names.de
            name: 'A', names: ['B']               | names
            names: {de: 'B'}                      | names
            name: 'A', chapterNames: {de: 'B'}    | chapterNames
            """)
    void badNamesAreRefusedWithTheirPlace(String keys, String path) {
        String level = Client.json("{" + keys + ", moves: 20, targetScore: 10}").toString();

        assertThat(server.bean(LevelValidator.class)
                        .check(JsonMapper.shared().readValue(level, Map.class))
                        .faults())
                .extracting(Fault::path)
                .containsExactly(path);
    }

    @Test
    void aSpreadsheetGivesNamesAsText() {
        String sheet = "name,Pear Lane\nnames,\"de: Birnen, Äpfel\",fr: Poires\nmoves,20\ntargetScore,10\n"
                + ".,.,.,.,.\n".repeat(5);

        assertThat(FileFormats.read(sheet.getBytes(StandardCharsets.UTF_8))
                        .levels()
                        .get(0))
                .containsEntry("names", Map.of("de", "Birnen, Äpfel", "fr", "Poires"));
        assertThat(FileFormats.read(sheet.replace("fr:", "pt_BR:").getBytes(StandardCharsets.UTF_8))
                        .levels()
                        .get(0))
                .as("a misspelt code, which publishing refuses, is no part of the name before it")
                .containsEntry("names", Map.of("de", "Birnen, Äpfel", "pt_BR", "Poires"));
    }
}
