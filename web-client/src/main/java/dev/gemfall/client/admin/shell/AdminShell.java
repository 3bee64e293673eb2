package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.StaffMember;
import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.WebPage;
import dev.gemfall.client.shared.skin.MessageFile;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The frame of the site. It lets the staff in, and then opens the page that the route names. */
public final class AdminShell {

    final Platform platform;
    final AdminPlatform browser;
    final Theme theme;
    final Toasts toasts;
    final SignInOverlay signIn;
    final RoleFilter filter;

    private final List<NavigationEntry> sections;
    private final WebPage page;
    private final Element frame;
    private final Set<String> loadedFiles = new HashSet<>();
    private PageContext context;
    private String route = "";
    private boolean entered;

    private AdminShell(Platform platform, AdminPlatform browser, List<NavigationEntry> sections, Theme theme) {
        this.platform = platform;
        this.browser = browser;
        this.sections = sections;
        this.theme = theme;
        page = platform.page();
        frame = page.body().find(".frame");
        toasts = new Toasts(platform);
        filter = new RoleFilter(page.body(), sections);
        signIn = new SignInOverlay(platform, theme, this::admit);
        context = new PageContext(this, frame.find("main"), "");
    }

    /** Fetches the skin and the words, trying until they come, and then asks for an admin. */
    public static void start(Platform platform, AdminPlatform browser, List<NavigationEntry> sections) {
        ApiClient client = new ApiClient(platform, AdminApi.PATIENCE_SECONDS);
        client.send(AdminApi.file(Skin.MANIFEST), Map.of(), manifest -> {
            client.send(AdminApi.file(MessageFile.path(MessageFile.GAME, "en")), Map.of(), words -> {
                if (manifest.isOk() && words.isOk()) {
                    Theme theme = Theme.of(manifest.body(), new MessageFile(words.body()).messages(), platform);
                    AdminShell shell = new AdminShell(platform, browser, sections, theme);
                    shell.useSkin(manifest.body());
                    shell.signIn.requireStaff("", anew -> shell.enter());
                } else {
                    new Toasts(platform).showError(manifest.isOk() ? words : manifest);
                    platform.timers().after(AdminApi.RETRY_SECONDS, () -> start(platform, browser, sections));
                }
            });
        });
    }

    void useSkin(JsonValue manifest) {
        theme.skin().replace(manifest);
        theme.showSprite(frame.find(".brand img"), "logo");
    }

    /** Fetches each HTML file of templates once. */
    void loadTemplates(String file, Runnable then, Consumer<ApiResponse<?>> failed) {
        if (loadedFiles.contains(file)) {
            then.run();
            return;
        }
        var request = new Network.Request("GET", "admin/" + file, Map.of(), null, null, 15);
        platform.network().send(request, response -> {
            if (response.status() != 200) {
                failed.accept(new ApiResponse<>(response.status(), new JsonValue(null), "", json -> json));
            } else if (loadedFiles.add(file)) {
                browser.addTemplates(response.body(), then);
            } else {
                then.run();
            }
        });
    }

    void replaceRoute(String other) {
        route = other;
        page.go(other, true);
    }

    void reopen() {
        route = page.route();
        List<NavigationEntry> open = filter.openSections();
        String path = route.length() > 1
                ? route.substring(1)
                : open.isEmpty() ? "" : open.get(0).path();
        int slash = path.indexOf('/');
        String name = slash < 0 ? path : path.substring(0, slash);

        context.end();
        toasts.clearProblems();
        frame.find("main").setText("");
        markInMenu(name);
        frame.find("main").focus();
        PageContext next =
                new PageContext(this, frame.find("main"), slash < 0 ? "" : browser.decode(path.substring(slash + 1)));
        context = next;
        if (open.isEmpty()) {
            next.showNote(
                    "No pages for your role",
                    "The role " + signIn.role() + " works through the API alone. An admin can change your role.");
            return;
        }
        for (NavigationEntry section : sections) {
            if (section.path().equals(name)) {
                next.setTitle(section.title());
                next.ifAllowed(
                        section.needs(),
                        () -> next.loadTemplates(
                                section.file(), () -> section.open().accept(next)));
                return;
            }
        }
        next.showError("Not found", "There is no such page. Choose one from the menu.");
    }

    private void markInMenu(String section) {
        for (Element link : frame.findAll(".side nav a")) {
            link.setAttribute("aria-current", link.attribute("href").equals("#/" + section) ? "page" : null);
        }
        // On a phone the menu is a strip that is wider than the screen.
        frame.findAll(".side [aria-current]").forEach(Element::scrollIntoView);
    }

    /** Runs for the first member of the staff, and again for another one or another role. */
    private void admit(StaffMember member) {
        filter.setPermissions(member.permissions());
        frame.find(".who bdi").setText(member.name());
        frame.find(".who small").setText(member.role());
        showMenu();
        if (entered) {
            reopen();
            toasts.showSuccess("You are signed in as " + member.name() + ", with the role " + member.role() + ".");
        }
    }

    private void showMenu() {
        frame.find("nav").setText("");
        for (NavigationEntry section : filter.openSections()) {
            Element link = frame.find("nav").add("a");
            link.setAttribute("href", "#/" + section.path());
            theme.addSprite(link, section.icon(), "");
            link.add("span").setText(section.title());
        }
    }

    private void enter() {
        entered = true;
        browser.onDocumentChange(filter::apply);
        page.onVisibilityChange(this::noticeChangeOfRole);
        frame.find(".skip").on("click", frame.find("main")::focus);
        frame.find(".sign-out").on("click", () -> leave(this::signOut, () -> {}));
        frame.setHidden(false);
        browser.warnBeforeLeaving(() -> context.hasUnsavedEdits() || context.isWriting());
        browser.onShortcut(shortcut -> context.handleShortcut(shortcut));
        page.onRouteChange(() -> {
            if (!page.route().equals(route)) {
                leave(this::reopen, () -> page.go(route, false));
                noticeChangeOfRole();
            }
        });
        reopen();
    }

    /** Waits while there are edits, which the change would cost. The server refuses what the role may no longer do. */
    private void noticeChangeOfRole() {
        if (page.isVisible() && !context.hasUnsavedEdits() && !context.isWriting()) {
            signIn.checkForChange();
        }
    }

    private void signOut() {
        context.end();
        signIn.signOut(failure -> {
            reopen();
            toasts.showError(failure);
        });
    }

    private void leave(Runnable go, Runnable stay) {
        if (context.isWriting()) {
            context.dialogs()
                    .create("Leave before the server has answered?")
                    .text(
                            "Your last change has yet to be confirmed. If you leave, only the audit log will tell whether it was made, and any later edits are lost.")
                    .cancel("Stay", stay)
                    .choice("Leave", "danger", go)
                    .open();
        } else if (context.hasUnsavedEdits()) {
            context.dialogs()
                    .create("Leave without saving?")
                    .text("This page has edits that you have not saved.")
                    .cancel("Stay", stay)
                    .choice("Leave and lose them", "danger", go)
                    .open();
        } else {
            go.run();
        }
    }
}
