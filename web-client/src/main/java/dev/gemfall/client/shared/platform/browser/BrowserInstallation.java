package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.OfflineInstallation;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The page's side of {@code service-worker.js}. A site without HTTPS has neither workers nor locks. */
public final class BrowserInstallation implements OfflineInstallation {
    private final boolean possible = hasWorkersAndLocks();
    private @Nullable JsCallback unlock;

    @Override
    public void keep() {
        if (possible) {
            register();
        }
    }

    @Override
    public void onInstalled(Runnable listener) {
        listenForInstalling(listener::run);
    }

    @Override
    public void setAtRest(boolean atRest) {
        if (possible && atRest && unlock == null) {
            unlock = lock(BrowserPlatform.subPath() + "gemfall.at-rest");
        } else if (!atRest && unlock != null) {
            unlock.run();
            unlock = null;
        }
    }

    @Override
    public void update() {
        if (possible) {
            updateWorker();
        }
    }

    @Override
    public void onReplaced(Runnable listener) {
        if (possible) {
            listenForAnotherWorker(listener::run);
        }
    }

    /** A sandbox throws at the mere question. */
    @JSBody(script = "try { return !!(navigator.serviceWorker && navigator.locks); } catch (e) { return false; }")
    private static native boolean hasWorkersAndLocks();

    /** A worker that did not see this page fetch its messages has to be told their language. */
    @JSBody(script = """
            var workers = navigator.serviceWorker;
            if (!workers.controller) {
                workers.ready.then(function(ready) { ready.active.postMessage({language: document.documentElement.lang}); });
            }
            workers.register('service-worker.js').then(null, function() {});""")
    private static native void register();

    @JSBody(params = "listener", script = """
            addEventListener('appinstalled', listener);
            if (matchMedia('(display-mode: standalone)').matches) listener();""")
    private static native void listenForInstalling(JsCallback listener);

    /** The worker counts the holders. Unlike a note in storage, a lock goes when its tab does. */
    @JSBody(params = "name", script = """
            var unlock, held = new Promise(function(resolve) { unlock = resolve; });
            navigator.locks.request(name, {mode: 'shared'}, function() { return held; })
                .then(null, function() {});
            return unlock;""")
    private static native JsCallback lock(String name);

    /** A release that was fetched earlier can take over without a connection. */
    @JSBody(script = """
            navigator.serviceWorker.getRegistration().then(function(registration) {
                var nudge = function() { if (registration.waiting) registration.waiting.postMessage('take over'); };
                if (registration) registration.update().then(nudge, nudge);
            }, function() {});""")
    private static native void updateWorker();

    /** The first worker of all replaces nothing. */
    @JSBody(params = "listener", script = """
            var workers = navigator.serviceWorker, hadOne = !!workers.controller;
            workers.addEventListener('controllerchange', function() {
                if (hadOne) listener();
                hadOne = true;
            });""")
    private static native void listenForAnotherWorker(JsCallback listener);
}
