package dev.gemfall.server.player.access;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class StaffTest {
    private final TestServer server;
    private final Client admin;

    StaffTest(TestServer server) {
        this.server = server;
        admin = server.admin();
    }

    @Test
    void aKeyIsShownOnceStoredHashedNamedInTheAuditLogAndRevokedAtOnce(Client player) {
        JsonNode issued =
                admin.post("admin/keys", "{name: 'Help desk', role: 'support'}").ok();
        String token = issued.get("token").asString();
        String id = issued.get("id").asString();
        Client key = server.stranger().with("Authorization", "Bearer " + token).with("Idempotency-Key", "ticket 7");

        AtOnce.times(
                4,
                any -> key.post("admin/players/" + player.id() + "/grants", "{coins: 5, reason: 'Sorry'}")
                        .ok());

        assertThat(player.earned()).isEqualTo(5);
        assertThat(key.get("admin/me").ok())
                .isEqualTo(Client.json("{name: 'Help desk', role: 'support', permissions: ['help_players']}"));
        JsonNode entry = admin.get("admin/audit?subject=" + player.id()).ok().at("/items/0");
        assertThat(entry.get("admin").asString()).isEqualTo("Help desk");
        assertThat(entry.get("byKey").asBoolean()).isTrue();
        assertThat(admin.get("admin/keys").response().body()).contains(id).doesNotContain(token);
        assertThat(admin.get("admin/audit?action=key").response().body())
                .contains(id)
                .doesNotContain(token);
        assertThat(server.sql()
                        .sql("SELECT staff_key::text FROM staff_key")
                        .query(String.class)
                        .list())
                .noneMatch(row -> row.contains(token.substring(token.length() - 20)));

        admin.delete("admin/keys/" + id).ok();
        key.get("admin/me").problem(401, "not_signed_in");
        admin.delete("admin/keys/" + id).problem(404, "no_such_key");
        assertThat(admin.get("admin/keys").response().body()).doesNotContain(id);
    }

    @Test
    void aKeyNeedsANameAndOneOfTheRoles() {
        admin.post("admin/keys", "{name: ' ', role: 'viewer'}").problem(400, "invalid_request");
        admin.post("admin/keys", "{name: 'Script', role: 0}").problem(400, "invalid_request");
        assertThat(admin.post("admin/keys", "{name: 'Script', role: 'boss'}")
                        .problem(400, "invalid_request")
                        .get("detail")
                        .asString())
                .contains("role", "viewer");
    }

    @Test
    void onlySoManyKeysCanBeInUse() {
        int room = StaffKeys.MOST_IN_USE
                - admin.get("admin/keys").ok().get("items").size();
        try {
            IntStream.range(0, room)
                    .forEach(any -> admin.post("admin/keys", "{name: 'Filler', role: 'viewer'}")
                            .ok());
            admin.post("admin/keys", "{name: 'Filler', role: 'viewer'}").problem(409, "too_many_keys");
        } finally {
            server.sql().sql("DELETE FROM staff_key WHERE name = 'Filler'").update();
        }
    }

    @Test
    void aRoleHoldsAtOnceAndGoesAtOnce() {
        Client member = Staff.member(server, "viewer");
        String role = "admin/players/" + member.id() + "/role";
        assertThat(member.get("admin/players")
                        .problem(403, "admin_only")
                        .get("detail")
                        .asString())
                .isEqualTo("This needs the role admin or support. Yours is viewer.");
        assertThat(admin.get("admin/staff").ok().findValuesAsString("id"))
                .contains(member.id().toString());

        admin.put(role, "{role: 'support'}").ok();
        member.get("admin/players").ok();
        assertThat(member.get("auth/session").ok().at("/player/admin").asBoolean())
                .isFalse();
        admin.put(role, "{}").problem(400, "invalid_request");

        admin.delete(role).ok();
        member.get("admin/me").problem(403, "admin_only");
        Staff.member(server, "admin")
                .put("admin/players/" + admin.id() + "/role", "{role: 'viewer'}")
                .problem(403, "built_in_admin");
    }

    @Test
    void anAccountThatSupportCouldOpenGetsNoRoleUntilAnAdminHasResetIt(Client nora, Client guest) {
        Client support = Staff.member(server, "support");
        String name = nora.register().at("/player/name").asString();
        String path = "admin/players/" + nora.id();
        Client asNora = server.stranger()
                .signedIn(
                        name,
                        support.post(path + "/password-reset", "{}")
                                .ok()
                                .get("password")
                                .asString());
        support.post("admin/players/" + guest.id() + "/link", "{}").ok();
        guest.register();

        admin.put(path + "/role", "{role: 'admin'}").problem(409, "opened_by_support");
        admin.put("admin/players/" + guest.id() + "/role", "{role: 'viewer'}").problem(409, "opened_by_support");
        admin.post(path + "/password-reset", "{}").ok();
        admin.put(path + "/role", "{role: 'admin'}").ok();

        asNora.get("admin/me").problem(401, "not_signed_in");
    }

    @Test
    void aDesignerChangesNoPriceOrPrizeAlsoNotByAnImport() {
        Client designer = Staff.member(server, "designer").overwriting();
        server.withSettingsRestored(() -> {
            for (String setting :
                    List.of("economy", "shop", "events", "support", "garden", "pool-config", "object-sets")) {
                String route = "admin/settings/" + setting;
                designer.put(route, designer.get(route).ok()).problem(403, "admin_only");
            }
            designer.delete("admin/settings/shop/hammer").problem(403, "admin_only");
            designer.put(
                            "admin/settings/road",
                            designer.get("admin/settings/road").ok())
                    .ok();

            ObjectNode export = (ObjectNode) designer.get("admin/export").ok();
            export.withArray("levels").removeAll();
            designer.post("admin/imports", export).ok();
            ((ObjectNode) export.findParent("coinsPerWin")).put("coinsPerWin", 99_999);
            designer.post("admin/imports", export).problem(403, "admin_only");
        });
    }

    @Test
    void onlyAnAdminSeesTheCodesInTheCalendar() {
        RemoteCalendar calendar = new RemoteCalendar(server);
        calendar.put("admin/codes/HUSH", "{contents: {coins: 5}, limit: 9, " + calendar.hours(1, 2) + "}")
                .ok();

        assertThat(admin.get("admin/calendar").response().body()).contains("HUSH");
        assertThat(Staff.key(server, "viewer").get("admin/calendar").ok().toString())
                .doesNotContain("HUSH");
        admin.overwriting().delete("admin/codes/HUSH").ok();
    }

    @Test
    void ofTheStaffOnlyThoseWhoHelpPlayersWatchAnybodysGame(Client player) {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        Staff.member(server, "support").get("replays/" + game.id()).ok();
        Staff.member(server, "designer").get("replays/" + game.id()).problem(404, "no_such_game");
    }

    @Test
    void anUpgradeKeepsTheAdmins() {
        ScratchDatabase database = ScratchDatabase.beside(server);
        database.flyway().target("7").load().migrate();
        database.sql().sql("""
                INSERT INTO player (id, name, name_key, password_hash, admin, created_at)
                VALUES (gen_random_uuid(), 'Ada', 'ada', '', true, now()), (gen_random_uuid(), 'Bo', 'bo', '', false, now())""").update();

        database.flyway().load().migrate();

        assertThat(database.sql()
                        .sql("SELECT concat(name, role) FROM player")
                        .query(String.class)
                        .list())
                .containsExactlyInAnyOrder("AdaADMIN", "Bo");
    }
}
