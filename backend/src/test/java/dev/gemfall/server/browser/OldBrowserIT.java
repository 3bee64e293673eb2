package dev.gemfall.server.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Chromium stands in for an old browser, with one feature taken away. */
@BrowserTest
class OldBrowserIT {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /      | fr,de-AT | zu alt  | delete AbortSignal.timeout
            /      | fr       | too old | CSS.supports = condition => !condition.includes(':has')
            /admin | en-GB,de | too old | delete AbortSignal.timeout
            """)
    void aVisitorIsToldInTheirLanguageAndNothingStarts(
            String path, String languages, String told, String lack, Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address())) {
            visitor.page.setExtraHTTPHeaders(Map.of("Accept-Language", languages));
            visitor.page.addInitScript(lack);
            visitor.page.navigate(path);

            visitor.sees("[role=alert]").containsText(told);
            visitor.sees("[role=alert]").containsText("Safari 16.4, Firefox 121");
            visitor.sees(".spinner").hasCount(0);
        }
    }

    @Test
    void anEmbeddedBoardSaysSoInItsPlace(Browser browser, TestServer server) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address())) {
            visitor.page.addInitScript("delete ShadowRoot.prototype.adoptedStyleSheets");
            visitor.page.navigate("/embed/");

            visitor.sees("#level [role=alert]").containsText("too old");
            assertThat(visitor.page.evaluate("document.querySelector('match-board').error"))
                    .asString()
                    .contains("too old");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/admin"})
    void withoutJavaScriptANoticeCoversThePage(String path, Browser browser, TestServer server) {
        try (Page page = browser.newPage(new Browser.NewPageOptions().setJavaScriptEnabled(false))) {
            page.navigate(server.address().resolve(path).toString());

            assertThat(page.locator(".unsupported [lang=de]")).isInViewport();
            assertThat(page.locator(".unsupported")).hasCSS("position", "fixed");
        }
    }
}
