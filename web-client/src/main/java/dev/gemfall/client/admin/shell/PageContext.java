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
        return shell.signIn.adminId().equals(playerId);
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
            if (saves) {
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
        public void signInAgain(Runnable retry) {
            shell.signIn.requireAdmin("Your session has ended. Sign in again to go on; your edits are kept.", retry);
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
