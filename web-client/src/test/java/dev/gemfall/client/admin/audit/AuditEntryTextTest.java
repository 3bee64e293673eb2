package dev.gemfall.client.admin.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class AuditEntryTextTest {
    @Test
    void detailsReadAsChanges() {
        JsonValue details = new JsonValue(Trees.parse("""
                {"price": {"before": 150, "after": 175.0}, "shop": {"after": {"name": "Toys", "retired": true}},
                 "contents.dice": {"before": 1}, "before": ["a", "b"],
                 "changes": [{"kind": "level", "id": "pond", "change": "added"}]}"""));

        assertThat(AuditEntryText.details(details))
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
        JsonValue details = new JsonValue(Trees.parse("{before: ['a', 'b', 'c', 'd'], after: ['a', 'c', 'b', 'd']}"));

        assertThat(AuditEntryText.reordering(details))
                .containsExactly(new AuditEntryText.Detail("2 to 3", "b, c → c, b"));
    }

    @Test
    void aMoveInTheShopShowsAsOne() {
        JsonValue details = new JsonValue(
                Trees.parse("{order: {before: ['dice', 'hammer', 'lives'], after: ['hammer', 'dice', 'lives']}}"));

        assertThat(AuditEntryText.details(details))
                .containsExactly(new AuditEntryText.Detail("places 1 to 2", "dice, hammer → hammer, dice"));
    }

    @Test
    void aSubjectLeadsToItsPage() {
        assertThat(AuditEntryText.link("level.reorder", "pool")).isEqualTo("#/levels/of/pool");
        assertThat(AuditEntryText.link("setting.add", "object-sets/toys")).isEqualTo("#/sets/edit/toys");
        assertThat(AuditEntryText.link("setting.change", "shop/hammer")).isEqualTo("#/shop");
        assertThat(AuditEntryText.link("setting.add", "events/spring")).isEqualTo("#/calendar/events");
        assertThat(AuditEntryText.link("code.add", "SPRING")).isEqualTo("#/calendar/codes");
        assertThat(AuditEntryText.link("content.import", "file")).isEmpty();
    }
}
