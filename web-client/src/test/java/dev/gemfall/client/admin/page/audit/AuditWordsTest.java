package dev.gemfall.client.admin.page.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class AuditWordsTest {
    @Test
    void detailsReadAsChanges() {
        Doc details = new Doc(Trees.parse("""
                {"price": {"before": 150, "after": 175.0}, "shop": {"after": {"name": "Toys", "retired": true}},
                 "contents.dice": {"before": 1}, "before": ["a", "b"],
                 "changes": [{"kind": "level", "id": "pond", "change": "added"}]}"""));

        assertThat(AuditWords.details(details))
                .extracting(detail -> detail.key() + " | " + detail.words())
                .containsExactly(
                        "price | 150 → 175",
                        "shop | name: Toys, retired: yes",
                        "contents.dice | removed; was 1",
                        "before | a, b",
                        "pond | level added");
    }

    @Test
    void aReorderingShowsOnlyThePlacesThatChanged() {
        Doc details = new Doc(Trees.parse("{before: ['a', 'b', 'c', 'd'], after: ['a', 'c', 'b', 'd']}"));

        assertThat(AuditWords.reordering(details)).containsExactly(new AuditWords.Detail("2 to 3", "b, c → c, b"));
    }

    @Test
    void aMoveInTheShopShowsAsOne() {
        Doc details = new Doc(
                Trees.parse("{order: {before: ['dice', 'hammer', 'lives'], after: ['hammer', 'dice', 'lives']}}"));

        assertThat(AuditWords.details(details))
                .containsExactly(new AuditWords.Detail("places 1 to 2", "dice, hammer → hammer, dice"));
    }

    @Test
    void aSubjectLeadsToItsPage() {
        assertThat(AuditWords.link("level.reorder", "pool")).isEqualTo("#/levels/of/pool");
        assertThat(AuditWords.link("setting.add", "object-sets/toys")).isEqualTo("#/sets/edit/toys");
        assertThat(AuditWords.link("setting.change", "shop/hammer")).isEqualTo("#/shop");
        assertThat(AuditWords.link("content.import", "file")).isEmpty();
    }
}
