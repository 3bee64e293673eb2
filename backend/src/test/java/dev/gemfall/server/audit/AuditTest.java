package dev.gemfall.server.audit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class AuditTest {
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
}
