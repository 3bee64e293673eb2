package dev.gemfall.server.browser;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** The script time and the drawing of some frames of a page. */
final class Frames {
    private final List<Double> milliseconds = new ArrayList<>();
    private int canvasCalls;

    /** Must come before the page loads. */
    static Visitor probe(Visitor visitor) throws IOException {
        visitor.page.addInitScript(new ClassPathResource("frame-probe.js").getContentAsString(StandardCharsets.UTF_8));
        return visitor.withMotion();
    }

    static void pass(Visitor visitor, int frames) {
        visitor.page.evaluate("async count => { while (count--) await new Promise(requestAnimationFrame); }", frames);
    }

    /** Adds the frames that pass during an action. */
    Frames record(Visitor visitor, Runnable action) {
        visitor.page.evaluate("void (window.stopRecording = recordFrames())");
        action.run();
        for (Object frame : (List<?>) visitor.page.evaluate("stopRecording()")) {
            milliseconds.add(((Number) ((List<?>) frame).get(0)).doubleValue());
            canvasCalls += ((Number) ((List<?>) frame).get(1)).intValue();
        }
        return this;
    }

    int count() {
        return milliseconds.size();
    }

    int canvasCalls() {
        return canvasCalls;
    }

    double percentile(int percent) {
        return milliseconds.stream().sorted().toList().get((int) Math.ceil(count() * percent / 100.0) - 1);
    }
}
