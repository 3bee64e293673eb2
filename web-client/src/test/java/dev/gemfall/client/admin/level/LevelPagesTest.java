package dev.gemfall.client.admin.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.admin.shell.FakeApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.PlayOrder;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LevelPagesTest {
    @Test
    void movesMadeDuringASaveGoInTheNextWithItsVersion() {
        FakeApi fake = new FakeApi();
        List<String> heard = new ArrayList<>();
        ApiResponse<PlayOrder> read = new ApiResponse<>(200, doc("{levels: ['a', 'b', 'c']}"), "\"1\"", PlayOrder::new);
        PlayOrderEditor order = new PlayOrderEditor(
                fake.api, "match", read, () -> heard.add("saved"), refusal -> heard.add(refusal.code()));

        assertThat(order.move("a", -1)).isFalse();
        order.move("a", 1);
        order.move("a", 2);
        assertThat(fake.network.calls).hasSize(1);
        fake.network.calls.remove().then().accept(new Network.Response(200, "{}", "\"2\""));

        FakePlatform.Call second = fake.network.calls.remove();
        assertThat(second.request().json()).isEqualTo("{\"levels\":[\"b\",\"c\",\"a\"]}");
        assertThat(second.request().headers()).containsEntry("If-Match", "\"2\"");
        second.answer(412, "{code: 'changed_meanwhile'}");
        assertThat(heard).containsExactly("changed_meanwhile");
    }

    @Test
    void aRevisionTellsWhatItChanged() {
        JsonValue before = doc("{name: 'A', moves: 20, deal: false, tiles: ['. . . . . . . . . . . . . . . .']}");
        JsonValue after = doc("{name: 'A', moves: 22, tiles: ['box . . . . . . . . . . . . . . .']}");

        assertThat(RevisionsPanel.changes(new FakePlatform(), before, after))
                .isEqualTo("moves 20 → 22; tiles changed; deal false → none");
    }

    @Test
    void anAxisEndsOnARoundTick() {
        assertThat(List.of(
                        new ChartAxis(0, 4),
                        new ChartAxis(3, 4),
                        new ChartAxis(37, 8),
                        new ChartAxis(100, 5),
                        new ChartAxis(1234, 8)))
                .extracting(axis -> axis.end() + " by " + axis.step())
                .containsExactly("1 by 1", "3 by 1", "40 by 5", "100 by 20", "1400 by 200");
    }

    @Test
    void onlyNeverAndAlwaysReadAsNoneAndAll() {
        assertThat(List.of(0.0, 0.001, 0.615, 0.999, 1.0))
                .extracting(NumberFormat::percent)
                .containsExactly("0%", "<1%", "62%", ">99%", "100%");
    }

    private static JsonValue doc(String json) {
        return new JsonValue(Trees.parse(json));
    }
}
