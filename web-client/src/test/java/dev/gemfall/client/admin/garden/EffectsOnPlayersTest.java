package dev.gemfall.client.admin.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import org.junit.jupiter.api.Test;

class EffectsOnPlayersTest {
    private static final String POND = "{'id': 'pond', 'tasks': [{'id': 'boat'}, {'id': 'bridge'}]}";

    @Test
    void addingAndMovingTasksNeedsNoWarning() {
        assertThat(
                        effectsOf(
                                "{'id': 'woods', 'tasks': [{'id': 'bridge'}]}, {'id': 'pond', 'tasks': [{'id': 'tent'}, {'id': 'boat'}]}"))
                .isEmpty();
    }

    @Test
    void aTaskWithAnotherIdIsRefundedAndBuiltAgain() {
        assertThat(effectsOf(POND.replace("boat", "raft")))
                .satisfiesExactly(
                        gone -> assertThat(gone).startsWith("Removed task: boat. Players get back the stars"),
                        added -> assertThat(added).startsWith("New task: raft. A new id is a new task"));
    }

    @Test
    void anAreaWithAnotherIdGivesItsChestAgain() {
        assertThat(effectsOf(POND.replace("pond", "lake")))
                .satisfiesExactly(
                        gone -> assertThat(gone).startsWith("Removed area: pond."),
                        added -> assertThat(added).startsWith("New area: lake.").endsWith("get it again."));
    }

    private static List<String> effectsOf(String areas) {
        return new EffectsOnPlayers(garden(POND), garden(areas)).sentences();
    }

    private static StoredGarden garden(String areas) {
        return StoredGarden.read(new JsonValue(Trees.parse(("{'areas': [" + areas + "]}").replace('\'', '"'))));
    }
}
