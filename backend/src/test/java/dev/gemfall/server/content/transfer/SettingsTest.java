package dev.gemfall.server.content.transfer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class SettingsTest {
    private static final String SETS = "admin/settings/object-sets/";
    private static final String TIERS =
            "levels: ['object-bee', 'object-bee', 'object-bee', 'object-bee', 'object-bee', 'Prefabs/Mine']";

    private final TestServer server;
    private final Client admin;
    private final Client player;

    SettingsTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        admin = server.admin();
    }

    @Test
    void aBadSettingIsRefusedWithEachFault() {
        assertThat(faultsOf("shop", "{items: [{id: 'A', price: -1, contents: {hamer: 1}}]}"))
                .contains("items[0].id", "items[0].price", "items[0].contents.hamer");
        assertThat(faultsOf("shop/dice", "{price: -1, contents: {dice: 1}}")).containsExactly("price");
        assertThat(faultsOf("object-sets/sweets", "{" + TIERS + "}")).containsExactly("shop.price");
        assertThat(faultsOf("economy", "{}")).contains("mostLives", "dailyRewards");
        assertThat(faultsOf("object-sets", "{objects: []}")).contains("objects");
        assertThat(refusalOf("pool-config", "{timerSpeedFactorMax: 1}")
                        .get("detail")
                        .asString())
                .contains("would break the level pool-");
        assertThat(refusalOf("object-sets/fruits", "{shop: {price: 0}, levels: ['a']}")
                        .get("detail")
                        .asString())
                .contains("would break the level pool-");
        RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
    }

    @Test
    void aWriteNeedsThePresentVersion() {
        Client stale = admin.having(admin.get("admin/settings/pool-config"));
        admin.put("admin/settings/pool-config", "{}").problem(428, "version_required");
        server.withSetting(
                "pool-config",
                "{objectsMass: 6}",
                () -> stale.put("admin/settings/pool-config", "{}").problem(412, "changed_meanwhile"));
    }

    @Test
    void twoAdminsChangeDifferentItemsAndPlayersPayTheNewPrice() {
        server.withSettingsRestored(() -> {
            Answer dice = admin.get("admin/settings/shop/dice");
            Answer hammer = admin.get("admin/settings/shop/hammer");
            admin.having(dice)
                    .put("admin/settings/shop/dice", ((ObjectNode) dice.ok()).put("price", 7))
                    .ok();
            admin.having(hammer).delete("admin/settings/shop/hammer").ok();
            admin.having(dice).put("admin/settings/shop/dice", dice.ok()).problem(412, "changed_meanwhile");

            player.buy("dice", 100).problem(409, "price_changed");
            player.buy("dice", 7).ok();
            player.buy("hammer", 150).problem(404, "no_such_item");
            assertThat(admin.get("admin/audit?subject=shop/dice").ok().at("/items/0/details"))
                    .isEqualTo(Client.json("{price: {before: 100, after: 7}}"));
        });
    }

    @Test
    void aRetiredSetLeavesTheShopAndStaysWithItsBuyers(Client other) {
        server.withSettingsRestored(() -> {
            JsonNode saved = admin.put(SETS + "mine", "{shop: {price: 50, sprite: 'gift'}, " + TIERS + "}")
                    .ok();
            assertThat(saved.get("warnings").findValuesAsString("path")).containsExactly("mine.levels[5]");
            player.buy("set-mine", 50).ok();

            assertThat(admin.overwriting()
                            .delete(SETS + "mine")
                            .problem(422, "bad_setting")
                            .get("detail")
                            .asString())
                    .contains("retired");
            admin.overwriting()
                    .put(SETS + "mine", "{shop: {price: 50, retired: true}, " + TIERS + "}")
                    .ok();

            assertThat(setsPlayedBy(player)).containsExactly("fruits", "mine");
            assertThat(other.get("shop").ok().findValuesAsString("id")).doesNotContain("set-mine");
            other.buy("set-mine", 50).problem(404, "no_such_item");
        });
    }

    @Test
    void aFreeSetThatIsRetiredOrGivenAPriceStaysWithThoseWhoHavePlayedWithIt(Client bystander) {
        server.withSettingsRestored(() -> {
            admin.put(SETS + "gift", "{shop: {price: 0}, " + TIERS + "}").ok();
            admin.put(SETS + "trial", "{shop: {price: 0}, " + TIERS + "}").ok();
            RemoteGame.start(player, RemoteGame.POOL_TUTORIAL)
                    .send(0, List.of(Map.of("type", "hurry", "tick", 1)))
                    .ok();
            RemoteGame.start(bystander, RemoteGame.POOL_TUTORIAL);
            admin.overwriting()
                    .put(SETS + "gift", "{shop: {price: 0, retired: true}, " + TIERS + "}")
                    .ok();
            admin.overwriting()
                    .put(SETS + "trial", "{shop: {price: 9}, " + TIERS + "}")
                    .ok();

            assertThat(setsPlayedBy(player)).containsExactly("fruits", "gift", "trial");
            player.buy("set-trial", 9).problem(409, "already_owned");
            assertThat(setsPlayedBy(bystander)).containsExactly("fruits");
        });
    }

    @Test
    void anImportThatWouldGiveASetAwayNeedsOverride() {
        server.withSettingsRestored(() -> {
            admin.put(SETS + "dear", "{shop: {price: 9}, " + TIERS + "}").ok();
            String file = "{objects: [{type: 'dear', shop: {price: 0}, " + TIERS + "}]}";

            assertThat(admin.post("admin/imports?dryRun=true", file)
                            .ok()
                            .get("warnings")
                            .toString())
                    .contains("give the set dear");
            admin.post("admin/imports", file).problem(409, "set_given_away");
            assertThat(setsPlayedBy(player)).containsExactly("fruits");
            admin.post("admin/imports?override=true", file).ok();
            assertThat(setsPlayedBy(player)).containsExactly("fruits", "dear");
        });
    }

    @Test
    void aMoveInTheShopIsLoggedAsAMove() {
        server.withSettingsRestored(() -> {
            String dice = "{id: 'dice', price: 1, contents: {dice: 1}}";
            String hammer = "{id: 'hammer', price: %d, contents: {hammer: 1}}";
            admin.overwriting()
                    .put("admin/settings/shop", "{items: [" + dice + "," + hammer.formatted(2) + "]}")
                    .ok();

            admin.overwriting()
                    .put("admin/settings/shop", "{items: [" + hammer.formatted(3) + "," + dice + "]}")
                    .ok();

            assertThat(admin.get("admin/audit?subject=shop").ok().at("/items/0/details"))
                    .isEqualTo(Client.json("""
        {'items.hammer.price': {before: 2, after: 3}, order: {before: ['dice', 'hammer'], after: ['hammer', 'dice']}}"""));
        });
    }

    @Test
    void aSetThatNoLevelCanBePlayedWithIsNeitherOfferedNorSold(Client other) {
        // Other tests leave pools that need only one tier.
        server.sql()
                .sql("SELECT id FROM level WHERE mode = 'pool' AND status = 'PUBLISHED' AND id LIKE 'test-%'")
                .query(String.class)
                .list()
                .forEach(id -> new RemoteLevel(admin, id).act("retire", "{}").ok());

        server.withSettingsRestored(() -> {
            String set = "{shop: {price: 50, sprite: 'gift'}, levels: [%s]}";
            assertThat(admin.put(SETS + "short", set.formatted("'gift', 'gift'"))
                            .ok()
                            .get("warnings"))
                    .isEmpty();
            player.buy("set-short", 50).ok();

            JsonNode saved = admin.overwriting()
                    .put(SETS + "short", set.formatted("'gift'"))
                    .ok();

            assertThat(saved.at("/warnings/0/message").asString()).contains("at least 2 tiers");
            assertThat(other.get("shop").ok().findValuesAsString("id")).doesNotContain("set-short");
            other.buy("set-short", 50).problem(404, "no_such_item");
            assertThat(player.get("shop").ok().findValuesAsString("id")).contains("set-short");
        });
    }

    private static List<String> setsPlayedBy(Client player) {
        return RemoteGame.start(player, RemoteGame.POOL_TUTORIAL)
                .started()
                .get("sets")
                .findValuesAsString("type");
    }

    private JsonNode refusalOf(String setting, String document) {
        return admin.overwriting().put("admin/settings/" + setting, document).problem(422, "bad_setting");
    }

    private List<String> faultsOf(String setting, String document) {
        return refusalOf(setting, document).get("faults").findValuesAsString("path");
    }
}
