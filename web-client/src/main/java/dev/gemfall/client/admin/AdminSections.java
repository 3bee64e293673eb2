package dev.gemfall.client.admin;

import dev.gemfall.client.admin.art.AssetsPage;
import dev.gemfall.client.admin.art.SkinsPage;
import dev.gemfall.client.admin.audit.AuditPage;
import dev.gemfall.client.admin.backup.BackupsPage;
import dev.gemfall.client.admin.boardeditor.BoardEditor;
import dev.gemfall.client.admin.calendar.CalendarPage;
import dev.gemfall.client.admin.config.ConfigPage;
import dev.gemfall.client.admin.fairplay.FairPlayPage;
import dev.gemfall.client.admin.garden.GardenPage;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelsSection;
import dev.gemfall.client.admin.ordering.OrderFields;
import dev.gemfall.client.admin.ordering.OrderPage;
import dev.gemfall.client.admin.player.PlayersPage;
import dev.gemfall.client.admin.pooleditor.PoolLevelForm;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shop.ObjectSetsPage;
import dev.gemfall.client.admin.shop.ShopPage;
import dev.gemfall.client.admin.transfer.ImportPage;
import dev.gemfall.client.shared.platform.LinkSharing;
import java.util.List;

/** The pages of the admin's site, in the order of its navigation, and the form of each game's levels. */
final class AdminSections {
    private AdminSections() {}

    static List<NavigationEntry> all(LinkSharing sharing) {
        List<AdminGameMode> modes = List.of(BoardEditor.mode(), PoolLevelForm.mode());
        return List.of(
                new NavigationEntry("levels", "Levels", "mode-match", "levels.html", new LevelsSection(modes)::open),
                new NavigationEntry(
                        "order",
                        "Order levels",
                        "dice",
                        OrderFields.TEMPLATES,
                        context -> new OrderPage(context, BoardEditor.mode())),
                new NavigationEntry("garden", "Garden", "mode-garden", "pages/garden.html", GardenPage::open),
                new NavigationEntry("calendar", "Calendar", "calendar", "pages/calendar.html", CalendarPage::open),
                new NavigationEntry("shop", "Shop", "shop", "pages/shop.html", ShopPage::open),
                new NavigationEntry("sets", "Object sets", "set-fruits", "pages/sets.html", ObjectSetsPage::open),
                new NavigationEntry("config", "Config", "icon-settings", "pages/config.html", ConfigPage::open),
                new NavigationEntry("assets", "Art and sound", "flowers", "pages/art.html", AssetsPage::new),
                new NavigationEntry("skins", "Skins", "butterfly", "pages/art.html", SkinsPage::open),
                new NavigationEntry(
                        "import",
                        "Import, export",
                        "mail",
                        "pages/transfer.html",
                        context -> new ImportPage(context, modes)),
                new NavigationEntry(
                        "players", "Players", "avatar", "pages/players.html", new PlayersPage(sharing)::open),
                new NavigationEntry("fair-play", "Fair play", "podium", "pages/players.html", FairPlayPage::new),
                new NavigationEntry("backups", "Backups", "key", "pages/backups.html", BackupsPage::open),
                new NavigationEntry("audit", "Audit log", "clock", "pages/audit.html", AuditPage::new));
    }
}
