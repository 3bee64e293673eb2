package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One stay on a page, and all that the page needs of the site. It ends when the route changes. */
public final class PageContext {
    private final AdminShell shell;
    private final Element main;
    private final String argument;
    private final AdminApi api;
    private final List<Runnable> farewells = new ArrayList<>();
    private final List<BooleanSupplier> guards = new ArrayList<>();
    private final List<Predicate<AdminPlatform.Shortcut>> shortcuts = new ArrayList<>();

    private boolean shown;
    private boolean over;
    private int writes;

    PageContext(AdminShell shell, Element main, String argument) {
        this.shell = shell;
        this.main = main;
        this.argument = argument;
        api = new AdminApi(shell.platform, new Troubles());
    }

    /** What follows {@code #/section/}, decoded; empty if nothing does. */
    public String argument() {
        return argument;
    }

    public AdminApi api() {
        return api;
    }

    public Platform platform() {
        return shell.platform;
    }

    public AdminPlatform desk() {
        return shell.desk;
    }

    public LinkSharing sharing() {
        return shell.sharing;
    }

    /** Of the skin in force, as it was last fetched. */
    public JsonValue manifest() {
        return shell.manifest();
    }

    public Theme theme() {
        return shell.theme();
    }

    public Toasts notices() {
        return shell.notices;
    }

    /** The signed-in admin's {@code id} and {@code name}. */
    public JsonValue admin() {
        return shell.admin();
    }

    /** A copy of a template, with its {@code data-sprite} pictures filled in. */
    public Element build(String template) {
        return theme().build(template);
    }

    /** Makes a copy of a template the page. Until then a spinner shows, and a failed request takes its place. */
    public Element show(String template) {
        Element page = build(template);
        main.setText("");
        main.append(page);
        shown = true;
        return page;
    }

    /** Loads the templates of another HTML file under {@code admin/}, once. */
    public void load(String file, Runnable then) {
        shell.templates.load(file, () -> whileHere(then), new Troubles()::failed);
    }

    public void setTitle(String title) {
        platform().page().setTitle(title + " · Admin");
    }

    /** Such as {@code /players/7}. */
    public void go(String route) {
        platform().page().go(route, false);
    }

    /** Opens the page afresh, without asking about unsaved edits. */
    public void reload() {
        shell.reopen();
    }

    /** Fetches the manifest again, after a skin or a picture has changed. */
    public void reloadSkin(Runnable then) {
        api.get("/" + Skin.MANIFEST).send(manifest -> {
            shell.useSkin(manifest.body(), theme().messages());
            then.run();
        });
    }

    /** Has a button save what a route answers. A link could not tell of a refusal, or have the admin sign in again. */
    public void offerDownload(Element button, String route, String fileName) {
        button.on("click", () -> api.get(route).from(button).download(fileName));
    }

    /** Add its parts, and then open it. */
    public ModalDialog dialog(String title) {
        ModalDialog dialog = new ModalDialog(platform().page(), desk(), title);
        onLeave(dialog::close);
        return dialog;
    }

    /** Asks before something that is hard to take back. */
    public void confirm(String title, String text, String action, Runnable confirmed) {
        dialog(title).text(text).choice(action, "danger", confirmed).open();
    }

    /** Leaving the page, signing out and closing the tab ask first while this holds. */
    public void guard(BooleanSupplier unsaved) {
        guards.add(unsaved);
    }

    public void onShortcut(Predicate<AdminPlatform.Shortcut> listener) {
        shortcuts.add(listener);
    }

    /** On Ctrl+S. */
    public void onSave(Runnable save) {
        onShortcut(shortcut -> {
            boolean saves = shortcut.key().equals("s");
            if (saves) {
                save.run();
            }
            return saves;
        });
    }

    public void onLeave(Runnable farewell) {
        farewells.add(farewell);
    }

    /** Runs later, unless the visit is over by then. */
    public void after(double seconds, Runnable task) {
        platform().timers().after(seconds, () -> whileHere(task));
    }

    boolean hasUnsavedEdits() {
        return !over && guards.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    boolean isWriting() {
        return !over && writes > 0;
    }

    boolean press(AdminPlatform.Shortcut shortcut) {
        return shortcuts.stream().anyMatch(listener -> listener.test(shortcut));
    }

    void end() {
        over = true;
        farewells.forEach(Runnable::run);
    }

    void showTrouble(String title, String detail) {
        Element trouble = show("trouble");
        trouble.find("h1").setText(title);
        trouble.find("p").setText(detail);
        trouble.find("button").on("click", this::reload);
    }

    private void whileHere(Runnable task) {
        if (!over) {
            task.run();
        }
    }

    private final class Troubles implements AdminApi.Troubles {
        @Override
        public boolean isWanted() {
            return !over;
        }

        @Override
        public boolean isShown() {
            return shown;
        }

        @Override
        public void countWrites(int change) {
            writes += change;
        }

        @Override
        public void showWaiting(String words) {
            whileHere(() -> notices().showWaiting(words));
        }

        @Override
        public void signInAgain(Runnable retry) {
            shell.gate.pass(theme(), "Your session has ended. Sign in again to go on; your edits are kept.", retry);
        }

        @Override
        public void changedMeanwhile(@Nullable Runnable overwrite) {
            ModalDialog dialog = dialog("Somebody else has changed this")
                    .text("It was changed after you opened it, so nothing was done.")
                    .text("Loading theirs drops any edits of yours that are not saved.")
                    .cancel("Keep editing", () -> {})
                    .choice("Load theirs", "", PageContext.this::reload);
            if (overwrite != null) {
                dialog.choice("Overwrite theirs", "danger", overwrite);
            }
            dialog.open();
        }

        @Override
        public void failed(Answer answer) {
            if (shown) {
                notices().complain(answer);
            } else if (!over) {
                showTrouble(answer.status() == 404 ? "Not found" : "This page could not load", answer.detail());
            }
        }
    }
}
