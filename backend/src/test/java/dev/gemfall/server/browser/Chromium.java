package dev.gemfall.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import dev.gemfall.server.testing.Shared;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * One Chromium for all browser tests: the one named by {@code -Dgemfall.chromium} or {@code GEMFALL_CHROMIUM}, else one
 * on the PATH, else Playwright's own download. With none the tests are skipped, except in CI, where they fail.
 */
final class Chromium implements AutoCloseable {
    /** The headless shell comes first: it has no browser's windows to draw, and so takes less time. */
    private static final List<String> NAMES =
            List.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable");

    /** A name for this machine that browsers do not trust as they do loopback, like a server's on a home network. */
    static final String LAN_HOST = "gemfall.test";

    /** Pages are laid out and canvases are drawn as ever, but the screen's pixels, which no test reads, are not. */
    static final boolean IS_BLANK = Boolean.getBoolean("gemfall.blank");

    private Playwright playwright;
    private Browser browser;

    static final class Extension implements ParameterResolver, BeforeAllCallback {
        @Override
        public void beforeAll(ExtensionContext test) {
            Assumptions.assumeTrue(chromium(test).browser != null, "No Chromium");
        }

        @Override
        public boolean supportsParameter(ParameterContext parameter, ExtensionContext test) {
            return parameter.getParameter().getType() == Browser.class;
        }

        @Override
        public Object resolveParameter(ParameterContext parameter, ExtensionContext test) {
            return chromium(test).browser;
        }

        private static Chromium chromium(ExtensionContext test) {
            return Shared.instance(test, Chromium.class);
        }
    }

    Chromium() {
        Optional<Path> installed = Optional.ofNullable(
                        System.getProperty("gemfall.chromium", System.getenv("GEMFALL_CHROMIUM")))
                .map(Path::of)
                .or(Chromium::onPath);
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions().setArgs(arguments());
        installed.ifPresent(options::setExecutablePath);
        try {
            playwright = Playwright.create(new Playwright.CreateOptions()
                    .setEnv(installed.isPresent() ? Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1") : Map.of()));
            browser = playwright.chromium().launch(options);
        } catch (RuntimeException none) {
            close();
            if (installed.isPresent() || System.getenv("CI") != null) {
                throw new IllegalStateException("The browser tests need a Chromium that starts", none);
            }
            System.err.printf(
                    "%n%1$s%n  BROWSER TESTS SKIPPED: no Chromium is on the PATH, and Playwright could not download one.%n"
                            + "  Install one, or name it with -Dgemfall.chromium=PATH.%n%1$s%n%n",
                    "!".repeat(100));
        }
    }

    private static List<String> arguments() {
        List<String> arguments = new ArrayList<>(
                List.of("--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP " + LAN_HOST + " 127.0.0.1"));
        if (IS_BLANK) {
            // With no memory for the tiles of the screen, Chromium fills none.
            arguments.add("--force-gpu-mem-available-mb=0");
        }
        return arguments;
    }

    private static Optional<Path> onPath() {
        List<String> directories =
                List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator));
        return NAMES.stream()
                .flatMap(name -> directories.stream().map(directory -> Path.of(directory, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }

    @Override
    public void close() {
        if (playwright != null) {
            playwright.close();
        }
    }
}
