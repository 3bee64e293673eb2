package dev.gemfall.server.content.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import dev.gemfall.server.testing.Uploads;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class ImportTest {
    private final TestServer server;
    private final Client admin;
    private final String name = "test-" + UUID.randomUUID();

    ImportTest(TestServer server) {
        this.server = server;
        // What curl calls any file.
        admin = server.admin().with("Content-Type", "application/x-www-form-urlencoded");
    }

    @Test
    void aDryRunAnswersAsTheImportWillAndStoresNothing() {
        JsonNode before = everything();
        JsonNode rehearsed = admin.post("admin/imports?dryRun=true&publish=true", level(name, 30))
                .ok();
        assertThat(everything()).isEqualTo(before);

        assertThat(admin.post("admin/imports?publish=true", level(name, 30)).ok())
                .isEqualTo(rehearsed);
        assertThat(rehearsed.at("/changes/0"))
                .isEqualTo(Client.json("{kind: 'level', id: '" + name + "', change: 'added'}"));
        assertThat(admin.get("levels/" + name).ok().get("level")).isEqualTo(rehearsed.at("/levels/0"));
        assertThat(admin.post("admin/imports", level(name, 30))
                        .ok()
                        .at("/changes/0/change")
                        .asString())
                .isEqualTo("unchanged");
    }

    @Test
    void aMisspeltDryRunIsNoImport() {
        assertThat(admin.post("admin/imports?dryrun=true", level(name, 30))
                        .problem(400, "invalid_request")
                        .get("detail")
                        .asString())
                .contains("dryRun");
        admin.post("admin/imports?dryRun", level(name, 30)).problem(400, "invalid_request");
        admin.post("admin/imports?dryRun=false&dryRun=true", level(name, 30)).problem(400, "invalid_request");
        admin.get("admin/levels/" + name).problem(404, "no_such_level");
    }

    @Test
    void aLevelOfAnotherNameIsNeverReplaced() {
        admin.post("admin/imports", level(name, 30)).ok();
        for (String change : List.of("added", "unchanged")) {
            assertThat(admin.post("admin/imports", level(name + "+", 9)).ok().at("/changes/0"))
                    .isEqualTo(Client.json("{kind: 'level', id: '" + name + "-2', change: '" + change + "'}"));
        }
    }

    @Test
    void aDryRunWarnsOfWhatWouldUndoAnAdminsWork() {
        admin.post("admin/imports?publish=true", level(name, 30)).ok();
        new RemoteLevel(server.admin(), name).act("retire", "{}").ok();
        assertThat(warningsOf(level(name, 30))).contains("listed again");
        assertThat(warningsOf("{goldPerFinalMerge: 20}")).contains("config.objectsMass");
        assertThat(warningsOf("{type: 'sweets', shop: {price: 0}, levels: ['toy']}"))
                .contains("to every player for nothing");
        admin.post("admin/imports", "{type: 'sweets', shop: {name: 'Sweets'}, levels: ['toy']}")
                .problem(422, "bad_file");
    }

    @Test
    void oneBadLevelKeepsAllOut() {
        JsonNode before = everything();
        String tooShort = "{mode: 'pool', duration: 5, maxProducedObjectCount: 40}";
        assertThat(admin.post("admin/imports", "{levels: [" + level(name, 30) + ", " + tooShort + "]}")
                        .problem(422, "bad_file")
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo("levels[1].duration");
        admin.post("admin/imports?publish=true", "{levels: [" + level(name, 30) + ", {moves: 1, collect: '0:999'}]}")
                .problem(422, "no_bot_wins");
        admin.post("admin/imports", "{timerSpeedFactorMax: 1}").problem(422, "bad_file");
        assertThat(everything()).isEqualTo(before);
    }

    @Test
    void levelsComeAsDraftsAndOverwriteOneOnlyWhenTold() {
        admin.post("admin/imports?name=" + name, "{gems: '0-3', moves: 30}").ok();
        admin.get("levels/" + name).problem(404, "no_such_level");

        assertThat(admin.post("admin/imports?dryRun=true", level(name, 9))
                        .ok()
                        .get("warnings")
                        .toString())
                .contains("overwrite the unpublished draft of " + name);
        admin.post("admin/imports", level(name, 9)).problem(409, "draft_in_the_way");
        admin.post("admin/imports?replace=true", level(name, 9)).ok();
        assertThat(admin.get("admin/levels/" + name).ok().at("/draft/moves").asInt())
                .isEqualTo(9);
    }

    @Test
    void setsJoinThoseInTheShopWithAWarningForEachUnknownPicture() {
        server.withSettingsRestored(() -> {
            JsonNode imported = admin.post(
                            "admin/imports",
                            "{objects: [{type: 'toys', shop: {price: 5, sprite: 'gift'}, levels: ['toy', 'Prefabs/Top']}]}")
                    .ok();
            assertThat(imported.get("warnings").findValuesAsString("path")).containsExactly("toys.levels[1]");
            assertThat(admin.get("shop").ok().findValuesAsString("id")).contains("set-fruits", "set-toys");
        });
    }

    @Test
    void aSetThatTheShopRefusesIsNamedByItsType() {
        JsonNode refusal = admin.post(
                        "admin/imports", "{objects: [{type: 'toys', shop: {sprite: 'gift'}, levels: ['toy']}]}")
                .problem(422, "bad_file");

        assertThat(refusal.get("faults").findValuesAsString("path")).containsExactly("toys.shop.price");
    }

    @Test
    void anExportBringsBackAllThatHasChangedSince() {
        Client editor = server.admin().overwriting();
        RemoteLevel changed = RemoteLevel.published(editor, RemoteLevel.EASY);
        RemoteLevel retired = RemoteLevel.published(editor, RemoteLevel.EASY);
        RemoteLevel discarded = RemoteLevel.draft(editor, "{moves: 'not valid yet'}");
        RemoteLevel last = RemoteLevel.published(editor, RemoteLevel.EASY);
        retired.act("retire", "{}").ok();
        changed.save("{moves: 3}").ok();
        String export = admin.get("admin/export").response().body();

        server.withSetting("economy", "{coinsPerWin: 1}", () -> {
            changed.act("publish", "{override: true}").ok();
            retired.act("publish", "{before: '" + changed.id() + "'}").ok();
            editor.delete(discarded.path() + "/draft").ok();
            last.act("retire", "{}").ok();
            editor.delete("admin/settings/shop/dice").ok();

            admin.postRaw("admin/imports", export).ok();

            assertThat(admin.get("admin/export").response().body()).isEqualTo(export);
        });
        assertThat(admin.postRaw("admin/imports", export).ok().findValuesAsString("change"))
                .containsOnly("unchanged");
    }

    @Test
    void anExportThatIsNotPublishedChangesNothingForPlayers() {
        RemoteLevel retired = RemoteLevel.published(server.admin().overwriting(), RemoteLevel.EASY);
        JsonNode before = admin.get("admin/export").ok();
        String export = exportThatChangesAll(retired.id());

        JsonNode imported = admin.post("admin/imports?publish=false", export).ok();

        assertThat(imported.get("live")).isEmpty();
        assertThat(imported.get("warnings").toString()).contains("only its levels, as drafts");
        assertThat(admin.get("admin/levels/" + name).ok().get("status").asString())
                .isEqualTo("draft");
        admin.get("levels/" + retired.id()).ok();
        JsonNode after = admin.get("admin/export").ok();
        assertThat(after.get("art")).isEqualTo(before.get("art"));
        assertThat(after.get("settings")).isEqualTo(before.get("settings"));
    }

    @Test
    void aDryRunSaysWhatGoesLiveAndWhichPicturesAreNew() {
        RemoteLevel retired = RemoteLevel.published(server.admin().overwriting(), RemoteLevel.EASY);

        JsonNode plan = admin.post("admin/imports?dryRun=true&publish=true", exportThatChangesAll(retired.id()))
                .ok();

        assertThat(rows(plan.get("live"), "effect"))
                .containsExactly(
                        "art coin applied",
                        "art plum applied",
                        "art dusk activated",
                        "setting pool-config applied",
                        "level " + name + " published",
                        "level " + retired.id() + " retired",
                        "order levels applied");
        assertThat(rows(plan.get("changes"), "change"))
                .startsWith("art coin updated", "art plum added", "art dawn added", "art dusk added");
        assertThat(admin.post("admin/imports?dryRun=true", level(name, 30)).ok().get("live"))
                .isEmpty();
    }

    @Test
    void aNameThatALevelHasUnderAnotherIdIsPointedOut() {
        server.admin()
                .post("admin/levels", "{id: '" + name + "-old', level: " + level(name, 30) + "}")
                .ok();

        assertThat(warningsOf(level(name.toUpperCase(Locale.ROOT), 30)))
                .contains("The level " + name + "-old is named", "does not replace it");
        assertThat(warningsOf("[" + level(name + " b", 30) + ", " + level(name + " b", 31) + "]"))
                .contains("levels[1].name", "has the id " + name + "-b-2");
        assertThat(warningsOf(level(name + " c", 30))).isEqualTo("[]");
    }

    @Test
    void aDamagedOrLaterExportIsRefusedWithItsFaults() {
        String export =
                "{format: 'gemfall-content', levels: [{id: 'A'}, {id: 'b', status: 'published', published: {movs: 1}}], settings: {shp: {}}}";
        assertThat(admin.post("admin/imports", export)
                        .problem(422, "bad_file")
                        .get("faults")
                        .findValuesAsString("path"))
                .contains("levels[0].id", "levels[0].status", "levels[1].published.movs", "settings.shp");
        assertThat(admin.post("admin/imports", "{format: 'gemfall-content', version: 2}")
                        .problem(422, "bad_file")
                        .get("detail")
                        .asString())
                .contains("Upgrade");
    }

    private String exportThatChangesAll(String toRetire) {
        return """
                {format: 'gemfall-content', settings: {'pool-config': {objectsMass: 7}},
                 levels: [{id: '%s', status: 'published', published: %s}, {id: '%s', status: 'retired', published: %s}],
                 art: {files: {'a.png': '%s'}, assets: {coin: 'a.png', plum: 'a.png'},
                       skins: {dawn: {title: 'Dawn'}, dusk: {title: 'Dusk'}}, activeSkin: 'dusk'}}""".formatted(
                        name,
                        level(name, 30),
                        toRetire,
                        level(toRetire, 20),
                        Base64.getEncoder().encodeToString(Uploads.png(1, 1, 0)));
    }

    private static List<String> rows(JsonNode list, String last) {
        return list.valueStream()
                .map(row -> row.get("kind").asString() + " " + row.get("id").asString() + " "
                        + row.get(last).asString())
                .toList();
    }

    private String warningsOf(String file) {
        return admin.post("admin/imports?dryRun=true&publish=true", file)
                .ok()
                .get("warnings")
                .toString();
    }

    private static String level(String name, int moves) {
        return "{name: '" + name + "', gems: '0-3', collect: '0:3', moves: " + moves + "}";
    }

    private JsonNode everything() {
        return ((ObjectNode) admin.get("admin/export").ok())
                .set("audit", admin.get("admin/audit?limit=1").ok());
    }
}
