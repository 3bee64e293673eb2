package dev.gemfall.client.admin.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import org.junit.jupiter.api.Test;

class ObjectSetTierCheckTest {
    @Test
    void aSetIsMeasuredAgainstThePublishedLevels() {
        ObjectSetTierCheck needs =
                ObjectSetTierCheck.of(new JsonValue(Trees.parse("""
        {items: [{status: 'retired', published: {maxObjectLevel: 1}}, {status: 'draft'},
                 {status: 'published', published: {maxObjectLevel: 2}},
                 {status: 'published', published: {maxObjectLevel: 4}}]}""")).list("items", AdminLevel::new));

        assertThat(needs.warningFor(2)).contains("the shop does not offer it");
        assertThat(needs.warningFor(3)).contains("1 of the 2 levels");
        assertThat(needs.warningFor(5)).isEmpty();
    }
}
