package dev.gemfall.client.admin;

import dev.gemfall.client.admin.art.AssetsPage;
import dev.gemfall.client.admin.art.SkinsPage;
import dev.gemfall.client.admin.audit.AuditPage;
import dev.gemfall.client.admin.backup.BackupsPage;
import dev.gemfall.client.admin.boardeditor.BoardEditor;
import dev.gemfall.client.admin.config.ConfigPage;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelsSection;
import dev.gemfall.client.admin.player.PlayersPage;
import dev.gemfall.client.admin.pooleditor.PoolLevelForm;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shop.ObjectSetsPage;
import dev.gemfall.client.admin.shop.ShopPage;
import dev.gemfall.client.admin.transfer.ImportPage;
import java.util.ArrayList;
import java.util.List;

/** The pages of the admin's site, in the order of its navigation, and the form of each game's levels. */
final class AdminSections {
    private AdminSections() {}

    static List<NavigationEntry> all() {
        List<AdminGameMode> modes = new ArrayList<>();
        modes.add(BoardEditor.mode());
        modes.add(PoolLevelForm.mode());

        List<NavigationEntry> sections = new ArrayList<>();
        sections.add(LevelsSection.of(modes));
        sections.add(ShopPage.section());
        sections.add(ObjectSetsPage.section());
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
