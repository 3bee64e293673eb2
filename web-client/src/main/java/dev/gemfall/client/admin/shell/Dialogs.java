package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.AdminPlatform;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayList;
import java.util.List;

/** Makes one page's dialogs, which close when the admin leaves it. */
public final class Dialogs {
    private final Theme theme;
    private final AdminPlatform browser;
    private final List<ModalDialog> created = new ArrayList<>();

    Dialogs(Theme theme, AdminPlatform browser) {
        this.theme = theme;
        this.browser = browser;
    }

    /** Add its parts, and then open it. */
    public ModalDialog create(String title) {
        ModalDialog dialog = new ModalDialog(theme, browser.rememberFocus(), title);
        created.add(dialog);
        return dialog;
    }

    /** Asks before something that is hard to take back. */
    public void confirm(String title, String text, String action, Runnable confirmed) {
        create(title).text(text).choice(action, "danger", confirmed).open();
    }

    void closeAll() {
        created.forEach(ModalDialog::close);
    }
}
