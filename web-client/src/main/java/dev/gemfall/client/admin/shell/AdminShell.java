package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.Page;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.SoundPlayer;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.skin.Translations;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frame of the site. It lets an admin in, and then opens the page that the route names. */
public final class AdminShell {

    final Platform platform;
    final AdminPlatform desk;
    final LinkSharing sharing;
    final Toasts notices;
    final SignInOverlay gate;
    final TemplateLoader templates;

    private final List<NavigationEntry> sections;
    private final Page page;
    private final Element frame;

    private @Nullable Theme theme;
    private JsonValue manifest = new JsonValue(null);
    private JsonValue admin = new JsonValue(null);
    private PageContext visit;
    private String route = "";

    public AdminShell(Platform platform, AdminPlatform desk, LinkSharing sharing, List<NavigationEntry> sections) {
        this.platform = platform;
        this.desk = desk;
        this.sharing = sharing;
        this.sections = sections;
        page = platform.page();
        frame = page.body().find(".frame");
        notices = new Toasts(platform);
        templates = new TemplateLoader(platform.network(), desk);
        gate = new SignInOverlay(platform, player -> {
            admin = player;
            frame.find(".who").setText(player.text("name"));
        });
        visit = new PageContext(this, frame.find("main"), "");
    }

    public void start() {
        loadTheme(() -> gate.pass(theme(), "", this::enter), failure -> {
            notices.complain(failure);
            platform.timers().after(AdminApi.RETRY_SECONDS, this::start);
        });
    }

    Theme theme() {
        return Objects.requireNonNull(theme);
    }

    JsonValue admin() {
        return admin;
    }

    JsonValue manifest() {
        return manifest;
    }

    void useSkin(JsonValue newManifest, Translations messages) {
        manifest = newManifest;
        Skin skin = new Skin(manifest);
        theme = new Theme(skin, messages, new SoundPlayer(skin, platform), page);
        theme.showSprite(frame.find(".brand img"), "logo");
    }

    private void loadTheme(Runnable then, Consumer<Answer> failed) {
        AdminApi.send(platform, "GET", Skin.MANIFEST, null, skin -> {
            AdminApi.send(platform, "GET", "messages/en.json", null, words -> {
                if (skin.isOk() && words.isOk()) {
                    useSkin(skin.body(), new Translations(words.body()));
                    then.run();
                } else {
                    failed.accept(skin.isOk() ? words : skin);
                }
            });
        });
    }

    void reopen() {
        route = page.route();
        String path = route.length() <= 1 ? sections.get(0).path() : route.substring(1);
        int slash = path.indexOf('/');
        String name = slash < 0 ? path : path.substring(0, slash);

        visit.end();
        notices.clearProblems();
        frame.find("main").setText("");
        markInMenu(name);
        frame.find("main").focus();
        PageContext next =
                new PageContext(this, frame.find("main"), slash < 0 ? "" : desk.decode(path.substring(slash + 1)));
        visit = next;
        for (NavigationEntry section : sections) {
            if (section.path().equals(name)) {
                next.setTitle(section.title());
                next.load(section.file(), () -> section.open().accept(next));
                return;
            }
        }
        next.showTrouble("Not found", "There is no such page. Choose one from the menu.");
    }

    private void markInMenu(String section) {
        for (Element link : frame.findAll(".side nav a")) {
            link.setAttribute("aria-current", link.attribute("href").equals("#/" + section) ? "page" : null);
        }
        // On a phone the menu is a strip that is wider than the screen.
        frame.findAll(".side [aria-current]").forEach(Element::scrollIntoView);
    }

    private void enter() {
        for (NavigationEntry section : sections) {
            Element link = frame.find("nav").add("a");
            link.setAttribute("href", "#/" + section.path());
            theme().addSprite(link, section.icon(), "");
            link.add("span").setText(section.title());
        }
        frame.find(".skip").on("click", frame.find("main")::focus);
        frame.find(".sign-out").on("click", () -> leave(this::signOut, () -> {}));
        frame.setHidden(false);
        desk.warnBeforeLeaving(() -> visit.hasUnsavedEdits() || visit.isWriting());
        desk.onShortcut(shortcut -> visit.press(shortcut));
        page.onRouteChange(() -> {
            if (!page.route().equals(route)) {
                leave(this::reopen, () -> page.go(route, false));
            }
        });
        reopen();
    }

    private void signOut() {
        visit.end();
        gate.signOut(failure -> {
            reopen();
            notices.complain(failure);
        });
    }

    private void leave(Runnable go, Runnable stay) {
        if (visit.isWriting()) {
            visit.dialog("Leave before the server has answered?")
                    .text(
                            "Your last change has yet to be confirmed. If you leave, only the audit log will tell whether it was made, and any later edits are lost.")
                    .cancel("Stay", stay)
                    .choice("Leave", "danger", go)
                    .open();
        } else if (visit.hasUnsavedEdits()) {
            visit.dialog("Leave without saving?")
                    .text("This page has edits that you have not saved.")
                    .cancel("Stay", stay)
                    .choice("Leave and lose them", "danger", go)
                    .open();
        } else {
            go.run();
        }
    }
}
