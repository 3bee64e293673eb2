package dev.gemfall.client.admin.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.testing.Trees;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DraftTest {
    private static final String ECONOMY = "{'mostLives': 5, 'days': [{'coins': 50}, {'dice': 1}]}";

    @Test
    void anEditChangesOnePartAndLeavesTheOldDraftAlone() {
        Draft before = draft(ECONOMY);

        Draft after = before.with("days[1].dice", before.get("days[0].coins"));

        assertThat(after).isEqualTo(draft("{'mostLives': 5, 'days': [{'coins': 50}, {'dice': 50}]}"));
        assertThat(before).isEqualTo(draft(ECONOMY));
    }

    @Test
    void anEditThatIsTakenBackIsNone() {
        Draft saved = draft(ECONOMY);

        assertThat(saved.with("mostLives", null)).isEqualTo(draft("{'days': [{'coins': 50}, {'dice': 1}]}"));
        assertThat(saved.with("mostLives", null).with("mostLives", saved.get("mostLives")))
                .isEqualTo(saved);
    }

    @Test
    void missingPartsReadAsNothingAndAreMadeByAnEdit() {
        Draft empty = new Draft(Map.of());

        assertThat(empty.get("levels[3].name")).isNull();
        assertThat(empty.with("shop.name", "Toys").adding("levels", "top").adding("levels", "kite"))
                .isEqualTo(draft("{'shop': {'name': 'Toys'}, 'levels': ['top', 'kite']}"));
    }

    @Test
    void entriesOfAListMoveAndLeave() {
        Draft set = draft("{'levels': ['a', 'b', 'c']}");

        assertThat(set.swapping("levels", 0, 2).list("levels")).containsExactly("c", "b", "a");
        assertThat(set.with("levels[1]", null).list("levels")).containsExactly("a", "c");
        assertThat(set.list("levels")).containsExactly("a", "b", "c");
    }

    private static Draft draft(String json) {
        return Draft.of(new Doc(Trees.parse(json.replace('\'', '"'))));
    }
}
