package dev.gemfall.client.admin;

import dev.gemfall.client.platform.Desk;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Page;
import dev.gemfall.client.platform.Platform;
import dev.gemfall.client.platform.Sharing;
import dev.gemfall.client.skin.Messages;
import dev.gemfall.client.skin.Skin;
import dev.gemfall.client.skin.Sounds;
import dev.gemfall.client.skin.Theme;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The frame of the site. It lets an admin in, and then opens the page that the route names. */
public final class Shell {

    final Platform platform;
    final Desk desk;
    final Sharing sharing;
    final Notices notices;
    final Gate gate;
    final Templates templates;

    private final List<Section> sections;
    private final Page page;
    private final Element frame;

    private @Nullable Theme theme;
    private Doc manifest = new Doc(null);
    private Doc admin = new Doc(null);
    private Visit visit;
    private String route = "";

    public Shell(Platform platform, Desk desk, Sharing sharing, List<Section> sections) {
        this.platform = platform;
        this.desk = desk;
        this.sharing = sharing;
        this.sections = sections;
        page = platform.page();
        frame = page.body().find(".frame");
        notices = new Notices(platform);
        templates = new Templates(platform.network(), desk);
        gate = new Gate(platform, player -> {
            admin = player;
            frame.find(".who").setText(player.text("name"));
        });
        visit = new Visit(this, frame.find("main"), "");
    }

    public void start() {
        loadTheme(() -> gate.pass(theme(), "", this::enter), failure -> {
            notices.complain(failure);
            platform.timers().after(Api.RETRY_SECONDS, this::start);
        });
    }

    Theme theme() {
        return Objects.requireNonNull(theme);
    }

    Doc admin() {
        return admin;
    }

    Doc manifest() {
        return manifest;
    }

    void useSkin(Doc newManifest, Messages messages) {
        manifest = newManifest;
        Skin skin = new Skin(manifest);
        theme = new Theme(skin, messages, new Sounds(skin, platform), page);
        theme.showSprite(frame.find(".brand img"), "logo");
    }

    private void loadTheme(Runnable then, Consumer<Answer> failed) {
        Api.send(platform, "GET", Skin.MANIFEST, null, skin -> {
            Api.send(platform, "GET", "messages/en.json", null, words -> {
                if (skin.isOk() && words.isOk()) {
                    useSkin(skin.body(), new Messages(words.body()));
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
        Visit next = new Visit(this, frame.find("main"), slash < 0 ? "" : desk.decode(path.substring(slash + 1)));
        visit = next;
        for (Section section : sections) {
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
        for (Section section : sections) {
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
