package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Tests of {@code <match-board>}, which share one page for each class. */
@BrowserTest
abstract class OnAPageOfBoards {
    /** Moving [2, 3] down clears three of kind 0. */
    static final String PAINTED =
            "deal='false' seed='7' tiles='2 3 4 5 2 / 3 4 5 2 3 / 4 5 1 3 4 / 5 2 0 4 5 / 0 0 3 1 1' ";

    /** After the same swap three of kind 1 fall into line, and no new gem disturbs that chain. */
    static final String CHAIN =
            "deal='false' refill='false' tiles='2 3 2 2 4 / 3 4 5 4 2 / 4 5 3 3 5 / 5 1 0 4 3 / 0 0 1 1 4' seed='7' ";

    static EmbeddedBoards boards;

    @BeforeAll
    static void open(Browser browser, TestServer server, @TempDir Path folder) throws IOException {
        boards = new EmbeddedBoards(browser, server, folder);
    }

    @AfterAll
    static void close() {
        boards.close();
    }

    static void reads(String expression, String json) {
        assertThat(boards.read(expression)).as(expression).isEqualTo(json);
    }
}
