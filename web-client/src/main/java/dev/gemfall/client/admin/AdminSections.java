package dev.gemfall.client.admin;

import static dev.gemfall.client.admin.shell.Permission.ADMINISTER;
import static dev.gemfall.client.admin.shell.Permission.EDIT_CONTENT;
import static dev.gemfall.client.admin.shell.Permission.HELP_PLAYERS;
import static dev.gemfall.client.admin.shell.Permission.SEE_CONTENT;
import static dev.gemfall.client.admin.shell.Permission.SEE_FIGURES;

import dev.gemfall.client.admin.art.AssetsPage;
import dev.gemfall.client.admin.art.SkinsPage;
import dev.gemfall.client.admin.audit.AuditPage;
import dev.gemfall.client.admin.backup.BackupsPage;
import dev.gemfall.client.admin.boardeditor.BoardEditor;
import dev.gemfall.client.admin.calendar.CalendarPage;
import dev.gemfall.client.admin.config.ConfigPage;
import dev.gemfall.client.admin.dashboard.DashboardPage;
import dev.gemfall.client.admin.experiment.ExperimentsPage;
import dev.gemfall.client.admin.fairplay.FairPlayPage;
import dev.gemfall.client.admin.garden.GardenPage;
import dev.gemfall.client.admin.language.LanguagesPage;
import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.admin.level.LevelsSection;
import dev.gemfall.client.admin.name.NamesPage;
import dev.gemfall.client.admin.ordering.OrderFields;
import dev.gemfall.client.admin.ordering.OrderPage;
import dev.gemfall.client.admin.player.PlayersPage;
import dev.gemfall.client.admin.pooleditor.PoolLevelForm;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shop.ObjectSetsPage;
import dev.gemfall.client.admin.shop.ShopPage;
import dev.gemfall.client.admin.staff.StaffPage;
import dev.gemfall.client.admin.textpage.TextPagesPage;
import dev.gemfall.client.admin.transfer.ImportPage;
import dev.gemfall.client.shared.platform.LinkSharing;
import java.util.List;

/** The pages of the admin's site, in the order of its navigation, and the form of each game's levels. */
final class AdminSections {
    private AdminSections() {}

    static List<NavigationEntry> all(LinkSharing sharing) {
        List<AdminGameMode> modes = List.of(BoardEditor.mode(), PoolLevelForm.mode());
        return List.of(
                new NavigationEntry(
                        "dashboard",
                        "Dashboard",
                        "icon-ranking",
                        SEE_FIGURES,
                        "pages/dashboard.html",
                        context -> DashboardPage.open(context, modes)),
                new NavigationEntry(
                        "levels", "Levels", "mode-match", SEE_CONTENT, "levels.html", new LevelsSection(modes)::open),
                new NavigationEntry(
                        "order",
                        "Order levels",
                        "dice",
                        EDIT_CONTENT,
                        OrderFields.TEMPLATES,
                        context -> new OrderPage(context, BoardEditor.mode())),
                new NavigationEntry(
                        "experiments",
                        "Experiments",
                        "flask-1",
                        SEE_FIGURES,
                        "pages/experiments.html",
                        new ExperimentsPage(modes)::open),
                new NavigationEntry(
                        "garden", "Garden", "mode-garden", SEE_CONTENT, "pages/garden.html", GardenPage::open),
                new NavigationEntry(
                        "calendar", "Calendar", "calendar", SEE_CONTENT, "pages/calendar.html", CalendarPage::open),
                new NavigationEntry("shop", "Shop", "shop", SEE_CONTENT, "pages/shop.html", ShopPage::open),
                new NavigationEntry(
                        "sets", "Object sets", "set-fruits", SEE_CONTENT, "pages/sets.html", ObjectSetsPage::open),
                new NavigationEntry(
                        "config", "Config", "icon-settings", SEE_CONTENT, "pages/config.html", ConfigPage::open),
                new NavigationEntry(
                        "assets", "Art and sound", "flowers", SEE_CONTENT, "pages/art.html", AssetsPage::new),
                new NavigationEntry("skins", "Skins", "butterfly", SEE_CONTENT, "pages/art.html", SkinsPage::open),
                new NavigationEntry(
                        "pages", "Pages", "quests", SEE_CONTENT, "pages/text-pages.html", TextPagesPage::open),
                new NavigationEntry(
                        "languages",
                        "Languages",
                        "icon-language",
                        SEE_CONTENT,
                        "pages/languages.html",
                        LanguagesPage::open),
                new NavigationEntry(
                        "import",
                        "Import, export",
                        "mail",
                        SEE_CONTENT,
                        "pages/transfer.html",
                        context -> new ImportPage(context, modes)),
                new NavigationEntry(
                        "players",
                        "Players",
                        "avatar",
                        HELP_PLAYERS,
                        "pages/players.html",
                        new PlayersPage(sharing)::open),
                new NavigationEntry(
                        "fair-play", "Fair play", "podium", HELP_PLAYERS, "pages/players.html", FairPlayPage::new),
                new NavigationEntry("names", "Names", "ticket", HELP_PLAYERS, "pages/names.html", NamesPage::open),
                new NavigationEntry(
                        "staff",
                        "Staff",
                        "icon-together",
                        ADMINISTER,
                        "pages/staff.html",
                        context -> StaffPage.open(context, sharing)),
                new NavigationEntry("backups", "Backups", "key", ADMINISTER, "pages/backups.html", BackupsPage::open),
                new NavigationEntry("audit", "Audit log", "clock", ADMINISTER, "pages/audit.html", AuditPage::new));
    }
}
