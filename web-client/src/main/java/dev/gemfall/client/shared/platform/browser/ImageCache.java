package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.util.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLImageElement;

/** Loads each picture once, and keeps it, so that the page can show it again without the server. */
final class ImageCache {
    private final Map<String, HTMLImageElement> images = new HashMap<>();
    private final UnaryOperator<String> source;

    /** {@code source} tells where the picture of a URL is really found. */
    ImageCache(UnaryOperator<String> source) {
        this.source = source;
    }

    /** The picture if it has loaded. Otherwise null, and {@code settled} runs when it has loaded or failed. */
    @Nullable
    HTMLImageElement get(String url, Runnable settled) {
        HTMLImageElement image = images.computeIfAbsent(url, this::load);
        if (!isSettled(image)) {
            onSettled(image, settled::run);
            return null;
        }
        return image.getNaturalWidth() > 0 ? image : null;
    }

    /** Tries again for those that failed before. */
    void loadAll(List<String> urls, Consumer<Boolean> then) {
        images.values().removeIf(image -> isSettled(image) && image.getNaturalWidth() == 0);
        urls.forEach(url -> images.computeIfAbsent(url, this::load));
        await(urls, 0, then);
    }

    boolean hasFailed(String url) {
        HTMLImageElement image = images.get(url);
        return image == null || (isSettled(image) && image.getNaturalWidth() == 0);
    }

    private void await(List<String> urls, int from, Consumer<Boolean> then) {
        for (int i = from; i < urls.size(); i++) {
            int index = i;
            HTMLImageElement image = images.computeIfAbsent(urls.get(i), this::load);
            if (!isSettled(image)) {
                onSettled(image, () -> await(urls, index, then));
                return;
            }
        }
        then.accept(!Lists.any(urls, this::hasFailed));
    }

    private HTMLImageElement load(String url) {
        return fetch(source.apply(url));
    }

    @JSBody(params = "url", script = "var image = new Image(); image.src = url; return image;")
    private static native HTMLImageElement fetch(String url);

    @JSBody(params = "image", script = "return image.complete;")
    private static native boolean isSettled(HTMLImageElement image);

    /** The image is kept for good, so a listener left on it would keep its whole screen. */
    @JSBody(
            params = {"image", "listener"},
            script = """
            var settled = function() {
                image.removeEventListener('load', settled);
                image.removeEventListener('error', settled);
                listener();
            };
            image.addEventListener('load', settled);
            image.addEventListener('error', settled);""")
    private static native void onSettled(HTMLImageElement image, JsCallback listener);
}
