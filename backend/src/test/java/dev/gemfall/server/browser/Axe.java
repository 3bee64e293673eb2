package dev.gemfall.server.browser;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Page;
import java.util.List;

/**
 * Runs all of axe's rules on a page. {@link AxeBuilder#analyze} would load axe anew each time and describe every
 * element that passes, which takes longer than the rules do.
 */
final class Axe {
    private static final String SCRIPT = AxeBuilder.getAxeScript();

    private Axe() {}

    /** Each broken rule, with the first element that breaks it. */
    static List<?> violations(Page page) {
        if (page.evaluate("window.axe?.version") == null) {
            page.evaluate(SCRIPT + ";undefined");
        }
        return (List<?>) page.evaluate("""
                axe.run({resultTypes: ['violations']})
                  .then(found => found.violations.map(rule => `${rule.id} ${rule.nodes[0].html}`))""");
    }
}
