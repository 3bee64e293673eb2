package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The lifetime of one page, which ends when the route changes, and with it the page's requests, dialogs and timers. A
 * page hands its dialogs and panels the parts that they use, and never the whole context.
 */
public final class PageContext {
    private final AdminShell shell;
    private final Element main;
    private final String argument;
    private final AdminApi api;
    private final Dialogs dialogs;
    private final List<Runnable> leaveListeners = new ArrayList<>();
    private final List<BooleanSupplier> unsavedChecks = new ArrayList<>();
    private final List<Predicate<AdminPlatform.Shortcut>> shortcuts = new ArrayList<>();

    private boolean shown;
    private boolean ended;
    private int writes;

    PageContext(AdminShell shell, Element main, String argument) {
        this.shell = shell;
        this.main = main;
        this.argument = argument;
        api = new AdminApi(shell.platform, new Listener());
        dialogs = new Dialogs(shell.theme, shell.browser);
    }

    /** What follows {@code #/section/}, decoded; empty if nothing does. */
    public String argument() {
        return argument;
    }

    public AdminApi api() {
        return api;
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public Toasts toasts() {
        return shell.toasts;
    }

    public Theme theme() {
        return shell.theme;
    }

    public Json json() {
        return shell.platform.json();
    }

    public Storage storage() {
        return shell.platform.storage();
    }

    public Timers timers() {
        return shell.platform.timers();
    }

    public boolean isSignedInAs(String playerId) {
        return shell.signIn.playerId().equals(playerId);
    }

    /** Opens a page that needs more than its entry in the navigation does, or says that the role may not. */
    public void ifAllowed(Permission permission, Runnable open) {
        if (api.may(permission)) {
            open.run();
        } else {
            showNote(
                    "Not for your role",
                    "The role " + shell.signIn.role() + " may not open this page. An admin can change your role.");
        }
    }

    /** A copy of a template, with its {@code data-sprite} pictures filled in. */
    public Element build(String template) {
        return theme().build(template);
    }

    /** Makes a copy of a template the page. Until then a spinner shows, and a failed request takes its place. */
    public Element show(String template) {
        shown = true;
        return main.setContent(build(template));
    }

    /** Loads the templates of another HTML file under {@code admin/}, once. */
    public void loadTemplates(String file, Runnable then) {
        shell.loadTemplates(file, () -> api.ifOpen(then), api.listener::failed);
    }

    public void setTitle(String title) {
        theme().page().setTitle(title + " · Admin");
    }

    /** Gives a task that puts the focus back where it is now. */
    public Runnable rememberFocus() {
        return shell.browser.rememberFocus();
    }

    /** As {@link AdminPlatform#languageName}. */
    public String languageName(String code, String inLanguage) {
        return shell.browser.languageName(code, inLanguage);
    }

    /** Such as {@code /players/7}. */
    public void go(String route) {
        theme().page().go(route, false);
    }

    /** Changes the address to one that means what the page shows now, without opening it again. */
    public void replaceRoute(String route) {
        shell.replaceRoute(route);
    }

    /** Opens the page afresh, without asking about unsaved edits. */
    public void reload() {
        shell.reopen();
    }

    /** Fetches the skin's manifest again, after a skin or a picture has changed, and passes it on. */
    public void reloadSkin(Consumer<JsonValue> then) {
        api.request(AdminApi.file(Skin.MANIFEST)).send(manifest -> {
            shell.useSkin(manifest);
            then.accept(manifest);
        });
    }

    /** Leaving the page, signing out and closing the tab ask first while this holds. */
    public void warnBeforeLeaving(BooleanSupplier unsaved) {
        unsavedChecks.add(unsaved);
    }

    public void onShortcut(Predicate<AdminPlatform.Shortcut> listener) {
        shortcuts.add(listener);
    }

    /** On Ctrl+S. */
    public void onSave(Runnable save) {
        onShortcut(shortcut -> {
            boolean saves = shortcut.key().equals("s");
            if (saves && main.findAll("[data-read-only]").isEmpty()) {
                save.run();
            }
            return saves;
        });
    }

    public void onLeave(Runnable listener) {
        leaveListeners.add(listener);
    }

    boolean hasUnsavedEdits() {
        return !ended && unsavedChecks.stream().anyMatch(BooleanSupplier::getAsBoolean);
    }

    boolean isWriting() {
        return !ended && writes > 0;
    }

    boolean handleShortcut(AdminPlatform.Shortcut shortcut) {
        return shortcuts.stream().anyMatch(listener -> listener.test(shortcut));
    }

    void end() {
        ended = true;
        dialogs.closeAll();
        leaveListeners.forEach(Runnable::run);
    }

    void showNote(String title, String detail) {
        Element note = show("not-allowed");
        note.find("h1").setText(title);
        note.find("p").setText(detail);
    }

    void showError(String title, String detail) {
        Element error = show("trouble");
        error.find("h1").setText(title);
        error.find("p").setText(detail);
        error.find("button").on("click", this::reload);
    }

    private final class Listener implements RequestListener {
        @Override
        public boolean isOpen() {
            return !ended;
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
            api.ifOpen(() -> toasts().showWaiting(words));
        }

        @Override
        public boolean may(Permission permission) {
            return shell.filter.may(permission);
        }

        @Override
        public void checkSession(Runnable retry, Runnable unchanged) {
            shell.signIn.requireStaff(
                    "Your session has ended. Sign in again to go on; your edits are kept.",
                    anew -> api.ifOpen(anew ? retry : unchanged));
        }

        @Override
        public void changedMeanwhile(@Nullable Runnable overwrite) {
            ModalDialog dialog = dialogs.create("Somebody else has changed this")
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
        public void failed(ApiResponse<?> failure) {
            if (shown) {
                toasts().showError(failure);
            } else if (!ended) {
                showError(failure.status() == 404 ? "Not found" : "This page could not load", Failures.detail(failure));
            }
        }
    }
}
