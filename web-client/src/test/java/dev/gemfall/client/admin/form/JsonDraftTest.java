package dev.gemfall.client.admin.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonDraftTest {
    private static final String ECONOMY = "{'mostLives': 5, 'days': [{'coins': 50}, {'dice': 1}]}";

    @Test
    void anEditChangesOnePartAndLeavesTheOldDraftAlone() {
        JsonDraft before = draft(ECONOMY);

        JsonDraft after = before.with("days[1].dice", before.get("days[0].coins"));

        assertThat(after).isEqualTo(draft("{'mostLives': 5, 'days': [{'coins': 50}, {'dice': 50}]}"));
        assertThat(before).isEqualTo(draft(ECONOMY));
    }

    @Test
    void anEditThatIsTakenBackIsNone() {
        JsonDraft saved = draft(ECONOMY);

        assertThat(saved.with("mostLives", null)).isEqualTo(draft("{'days': [{'coins': 50}, {'dice': 1}]}"));
        assertThat(saved.with("mostLives", null).with("mostLives", saved.get("mostLives")))
                .isEqualTo(saved);
    }

    @Test
    void missingPartsReadAsNothingAndAreMadeByAnEdit() {
        JsonDraft empty = new JsonDraft(Map.of());

        assertThat(empty.get("levels[3].name")).isNull();
        assertThat(empty.with("shop.name", "Toys").adding("levels", "top").adding("levels", "kite"))
                .isEqualTo(draft("{'shop': {'name': 'Toys'}, 'levels': ['top', 'kite']}"));
    }

    @Test
    void entriesOfAListMoveAndLeave() {
        JsonDraft set = draft("{'levels': ['a', 'b', 'c']}");

        assertThat(set.swapping("levels", 0, 2).list("levels")).containsExactly("c", "b", "a");
        assertThat(set.with("levels[1]", null).list("levels")).containsExactly("a", "c");
        assertThat(set.list("levels")).containsExactly("a", "b", "c");
    }

    private static JsonDraft draft(String json) {
        return JsonDraft.of(new JsonValue(Trees.parse(json.replace('\'', '"'))));
    }
}
