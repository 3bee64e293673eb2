package dev.gemfall.server.core.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class AuditLogTest {
    @Test
    void anEntrySaysWhoDidWhatAndARefusedWriteLeavesNone(TestServer server) {
        Client admin = server.admin();
        RemoteLevel level = RemoteLevel.published(admin, RemoteLevel.EASY);
        level.act("publish", "{}").problem(409, "no_draft");
        level.act("retire", "{}").ok();

        JsonNode entries =
                admin.get("admin/audit?action=level&subject=" + level.id()).ok();

        assertThat(entries.findValuesAsString("action"))
                .containsExactly("level.retire", "level.publish", "level.create");
        assertThat(entries.findValuesAsString("admin")).containsOnly("admin");
        assertThat(admin.get("admin/audit?action=lev").ok().get("items")).isEmpty();
        assertThatThrownBy(() -> server.sql().sql("DELETE FROM audit_entry").update())
                .hasMessageContaining("only appended");
    }

    @Test
    void entriesAreFoundByTheNamesThatTheyShow(TestServer server, Client player) {
        Client admin = server.admin();
        player.register();
        String name = player.get("me").ok().get("name").asString();
        admin.delete("admin/players/" + player.id() + "/ban").ok();
        String byName =
                "admin/audit?subject=" + URLEncoder.encode(name.toLowerCase(Locale.ROOT), StandardCharsets.UTF_8);

        JsonNode entries = admin.get(byName + "&admin=Admin").ok();

        assertThat(entries.findValuesAsString("subject"))
                .containsExactly(player.id().toString());
        assertThat(entries.findValuesAsString("subjectName")).containsExactly(name);
        assertThat(admin.get(byName + "&admin=another").ok().get("items")).isEmpty();
    }
}
