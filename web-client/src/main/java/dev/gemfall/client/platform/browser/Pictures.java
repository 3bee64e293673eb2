package dev.gemfall.client.platform.browser;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLImageElement;

/** Loads each picture once. */
final class Pictures {
    private final Map<String, HTMLImageElement> images = new HashMap<>();

    /** The picture if it has loaded. Otherwise null, and {@code loaded} runs when it does. */
    @Nullable
    HTMLImageElement get(String url, Runnable loaded) {
        HTMLImageElement image = image(url);
        if (!isSettled(image)) {
            onSettled(image, loaded::run);
            return null;
        }
        return image.getNaturalWidth() > 0 ? image : null;
    }

    void loadAll(List<String> urls, Runnable then) {
        urls.forEach(this::image);
        for (String url : urls) {
            if (!isSettled(image(url))) {
                onSettled(image(url), () -> loadAll(urls, then));
                return;
            }
        }
        then.run();
    }

    private HTMLImageElement image(String url) {
        return images.computeIfAbsent(url, Pictures::load);
    }

    @JSBody(params = "url", script = "var image = new Image(); image.src = url; return image;")
    private static native HTMLImageElement load(String url);

    @JSBody(params = "image", script = "return image.complete;")
    private static native boolean isSettled(HTMLImageElement image);

    @JSBody(
            params = {"image", "listener"},
            script = """
            image.addEventListener('load', listener, {once: true});
            image.addEventListener('error', listener, {once: true});""")
    private static native void onSettled(HTMLImageElement image, Callback listener);
}
