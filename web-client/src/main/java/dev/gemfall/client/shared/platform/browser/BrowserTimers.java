package dev.gemfall.client.shared.platform.browser;

import dev.gemfall.client.shared.platform.Timers;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;

final class BrowserTimers implements Timers {
    @Override
    public double now() {
        return Performance.now() / 1000;
    }

    @Override
    public void after(double seconds, Runnable task) {
        Window.setTimeout(task::run, seconds * 1000);
    }

    @Override
    public void nextFrame(Runnable task) {
        Window.requestAnimationFrame(time -> task.run());
    }
}
