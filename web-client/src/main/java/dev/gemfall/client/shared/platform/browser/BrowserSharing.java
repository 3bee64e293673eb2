package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.LinkSharing;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;

/** The clipboard and the share sheet of a real browser. */
public final class BrowserSharing implements LinkSharing {
    @Override
    public String urlOf(String route) {
        return pageUrl() + "#" + route;
    }

    @Override
    public void copyFocused(Consumer<Boolean> then) {
        copy(() -> then.accept(true), () -> then.accept(false));
    }

    @Override
    public boolean hasShareSheet() {
        return canShare();
    }

    @Override
    public void openShareSheet(String url) {
        share(url);
    }

    @JSBody(script = "return location.origin + location.pathname;")
    private static native String pageUrl();

    /** A site without HTTPS, as on a home network, has only the old command. */
    @JSBody(
            params = {"copied", "refused"},
            script = """
            var field = document.activeElement;
            field.select();
            var byCommand = function() { document.execCommand('copy') ? copied() : refused(); };
            navigator.clipboard ? navigator.clipboard.writeText(field.value).then(copied, byCommand) : byCommand();""")
    private static native void copy(JsCallback copied, JsCallback refused);

    @JSBody(script = "return !!navigator.share;")
    private static native boolean canShare();

    /** Closing the sheet rejects the promise, and is no fault. */
    @JSBody(params = "url", script = "navigator.share({url: url}).then(null, function() {});")
    private static native void share(String url);
}
