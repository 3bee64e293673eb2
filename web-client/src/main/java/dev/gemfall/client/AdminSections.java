package dev.gemfall.client;

import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.level.LevelMode;
import dev.gemfall.client.admin.level.LevelsSection;
import dev.gemfall.client.admin.page.art.AssetsPage;
import dev.gemfall.client.admin.page.art.SkinsPage;
import dev.gemfall.client.admin.page.audit.AuditPage;
import dev.gemfall.client.admin.page.backup.BackupsPage;
import dev.gemfall.client.admin.page.config.ConfigPage;
import dev.gemfall.client.admin.page.player.PlayersPage;
import dev.gemfall.client.admin.page.pool.PoolForm;
import dev.gemfall.client.admin.page.shop.SetsPage;
import dev.gemfall.client.admin.page.shop.ShopPage;
import dev.gemfall.client.admin.page.transfer.ImportPage;
import dev.gemfall.client.editor.BoardEditor;
import java.util.ArrayList;
import java.util.List;

/** The pages of the admin's site, in the order of its navigation, and the form of each game's levels. */
final class AdminSections {
    private AdminSections() {}

    static List<Section> all() {
        List<LevelMode> modes = new ArrayList<>();
        modes.add(BoardEditor.mode());
        modes.add(PoolForm.mode());

        List<Section> sections = new ArrayList<>();
        sections.add(LevelsSection.of(modes));
        sections.add(ShopPage.section());
        sections.add(SetsPage.section());
        sections.add(ConfigPage.section());
        sections.add(AssetsPage.section());
        sections.add(SkinsPage.section());
        sections.add(ImportPage.section(modes));
        sections.add(PlayersPage.section());
        sections.add(BackupsPage.section());
        sections.add(AuditPage.section());
        return sections;
    }
}
