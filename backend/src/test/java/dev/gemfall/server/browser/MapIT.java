package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@BrowserTest
class MapIT {
    @Test
    void aChaptersArtIsFetchedOnlyWhenThePlayerComesNearIt(Browser browser, TestServer server, Client player) {
        try (Visitor visitor = Visitor.onPhone(browser, server.address()).signedInAs(player)) {
            List<String> fetched = new ArrayList<>();
            visitor.page.onRequest(request -> fetched.add(request.url().replaceFirst(".*/", "")));
            visitor.page.navigate("/#/map");
            // First, because an expectation that has to wait can compute every style, which fetches the grounds.
            visitor.await(() -> fetched.contains("garden-1.svg"));
            assertThat(fetched)
                    .filteredOn(file -> file.contains("seaside") || file.contains("moonlight"))
                    .isEmpty();
            visitor.sees(".stop.next .you").isInViewport();
            visitor.sees(".chapter:not(.locked)").containsText("Garden");
            visitor.sees(".chapter:not(.locked)").containsText("0 of 30 stars");

            // Level 71 begins the eighth chapter.
            for (int level = 11; level <= 71; level += 10) {
                visitor.page.keyboard().press("PageUp");
                visitor.page.waitForSelector("#stop-" + level + ":focus");
            }

            visitor.await(() -> fetched.containsAll(List.of("ground-moonlight.svg", "moonlight-1.svg")));
            visitor.inspect("phone-map-moonlight");
        }
    }

    @Test
    void tabPassesOneLevelAndTheArrowsLeadToTheOthersAndAWakingTabShowsFreshFigures(
            Browser browser, TestServer server, Client player) {
        try (Visitor visitor = Visitor.atDesktop(browser, server.address()).signedInAs(player)) {
            visitor.page.navigate("/#/map");
            visitor.sees(".stop.next button").isFocused();
            IntStream.range(0, 4).forEach(tab -> visitor.page.keyboard().press("Tab"));
            visitor.sees(".to-pool").isFocused();
            IntStream.range(0, 4).forEach(tab -> visitor.page.keyboard().press("Shift+Tab"));
            visitor.page.keyboard().press("ArrowUp");
            visitor.sees(".stop button:focus").hasText("2");

            server.give(player, "lives", -2);
            visitor.wakes();
            visitor.sees(".lives .life-count").hasText("3");
        }
    }
}
