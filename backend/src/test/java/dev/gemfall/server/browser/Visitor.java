package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.ReducedMotion;
import com.microsoft.playwright.options.ScreenshotAnimations;
import com.microsoft.playwright.options.ServiceWorkerPolicy;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * Somebody at a browser. Leaving fails the test if the page threw, broke its policy or called another host. Their
 * device asks for reduced motion, because painting ornament in software is most of what a test costs.
 */
final class Visitor implements AutoCloseable {
    /** Screenshots are for people to look at, and no test reads them. */
    static final boolean SAVES_SCREENSHOTS = Boolean.getBoolean("gemfall.screenshots");

    private static final double PATIENCE_MILLIS = 60_000;

    /** Added to the page's clock in each hurried frame. Both games end the same at any frame rate. */
    private static final int SKIPPED_MILLIS = 230;

    /** An expression that has the page's clock leap in each frame, until {@code done()}. */
    private static final String HURRY = """
            async ([skipped, patience]) => {
              const now = performance.now.bind(performance), deadline = Date.now() + patience, done = () => %s;
              let ahead = 0;
              performance.now = () => now() + ahead;
              while (!done()) {
                if (Date.now() > deadline) throw new Error(`Never came true: ${done}`);
                await new Promise(requestAnimationFrame);
                if (document.querySelector('.floor, .cells[aria-busy=true]')) ahead += skipped;
              }
            }""";

    /** A ranked game stops waiting for a draw when its test says so, however slow the machine. These are its waits. */
    private static final String HOLD_WAITS_FOR_DRAWS = """
            {
              const start = setTimeout;
              window.heldWaits = [];
              window.setTimeout = (task, millis, ...more) =>
                  [1600, 3500].includes(millis) ? heldWaits.push(task) && 0 : start(task, millis, ...more);
            }""";

    /** Every sound is still made, but coarsely and for no loudspeaker. */
    private static final String PLAY_CHEAPLY = """
            window.AudioContext &&= class extends AudioContext {
              constructor() {
                super({sampleRate: 8000, sinkId: {type: 'none'}});
              }
            };""";

    final Page page;

    private final BrowserContext context;
    private final URI address;
    private final List<String> faults = new ArrayList<>();
    private final List<Visitor> tabs = new ArrayList<>();
    private boolean hasMotion;

    private Visitor(Browser browser, URI address, Browser.NewContextOptions device) {
        this(browser.newContext(device.setBaseURL(address.toString()).setReducedMotion(ReducedMotion.REDUCE)), address);
    }

    private Visitor(BrowserContext context, URI address) {
        this.address = address;
        this.context = context;
        context.setDefaultTimeout(PATIENCE_MILLIS);
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        page = context.newPage();
        page.addInitScript(HOLD_WAITS_FOR_DRAWS);
        page.addInitScript(PLAY_CHEAPLY);
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.url().startsWith(address.toString())) {
                faults.add("Called " + request.url());
            }
        });
    }

    static Visitor atDesktop(Browser browser, URI address) {
        return new Visitor(browser, address, withoutWorkers().setViewportSize(1280, 720));
    }

    static Visitor onPhone(Browser browser, URI address) {
        return new Visitor(browser, address, phone(withoutWorkers()));
    }

    /** On a phone that runs the service worker, as a real one does. */
    static Visitor withWorker(Browser browser, URI address) {
        return new Visitor(browser, address, phone(new Browser.NewContextOptions()));
    }

    /** As {@link #withWorker}, with a browser that is set to a language. */
    static Visitor speaking(String language, Browser browser, URI address) {
        return new Visitor(browser, address, phone(new Browser.NewContextOptions().setLocale(language)));
    }

    /** The worker would fetch the whole client in each test, and hide requests from a test's routes. */
    private static Browser.NewContextOptions withoutWorkers() {
        return new Browser.NewContextOptions().setServiceWorkers(ServiceWorkerPolicy.BLOCK);
    }

    private static Browser.NewContextOptions phone(Browser.NewContextOptions options) {
        return options.setViewportSize(360, 640).setHasTouch(true).setIsMobile(true);
    }

    /** Has the page show all its effects, at their own pace. */
    Visitor withMotion() {
        hasMotion = true;
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        return this;
    }

    /** The same visitor in a new tab, which closes with this one. */
    Visitor newTab() {
        Visitor tab = new Visitor(context, address);
        tabs.add(tab);
        return tab;
    }

    /** As when the tab comes back into view. */
    void wakes() {
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");
    }

    /** Waits until a move has asked for its draw. */
    void awaitRankedMove() {
        until("heldWaits.length > 0", 0);
    }

    /** Has a move that waits for its draw reach the end of its patience. */
    void runsOutOfPatience() {
        awaitRankedMove();
        page.evaluate("heldWaits.splice(0).forEach(task => task())");
    }

    /** The server gets the next so many requests to a route, but its answers are lost. */
    void losesAnswers(String route, int times) {
        page.route(
                "**/api/v1/" + route,
                request -> {
                    request.fetch();
                    request.abort();
                },
                new Page.RouteOptions().setTimes(times));
    }

    /** Waits until the service worker has the whole client. */
    void awaitWorker() {
        await(() -> (Boolean) page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"));
    }

    Visitor signedInAs(Client player) {
        context.clearCookies();
        context.addCookies(List.of(new Cookie("gemfall", player.token()).setUrl(address.toString())));
        return this;
    }

    Visitor open(RemoteGame game) {
        signedInAs(game.player()).page.navigate("/#/play/" + game.id());
        awaitStillBoard();
        return this;
    }

    /** The game on the screen, as the server has it. */
    RemoteGame game() {
        sees("main:not([inert]) .board").isVisible();
        if (page.locator(".floor").count() == 0) {
            awaitStillBoard();
        }
        Client player = player();
        return new RemoteGame(
                player,
                player.get("games/" + page.url().replaceFirst(".*/play/([^/]+).*", "$1"))
                        .ok());
    }

    /** Whoever the browser is signed in as. */
    Client player() {
        return new Client(address)
                .with(
                        "Authorization",
                        "Bearer "
                                + context.cookies().stream()
                                        .filter(cookie -> cookie.name.startsWith("gemfall"))
                                        .max(Comparator.comparing(cookie -> cookie.name))
                                        .orElseThrow()
                                        .value);
    }

    LocatorAssertions sees(String selector) {
        return PlaywrightAssertions.assertThat(page.locator(selector));
    }

    /** Looks at each frame, where an assertion would come to look only once a second. */
    void awaitStillBoard() {
        until("document.querySelector('main:not([inert]) .cells[aria-busy=false]')", hasMotion ? 0 : SKIPPED_MILLIS);
    }

    /** Has a pool's time pass quickly until a script's condition holds. The server's clock must be far enough ahead. */
    void hurryUntil(String condition) {
        until(condition, SKIPPED_MILLIS);
    }

    /** As {@link #hurryUntil}, for at least so long on the page's clock. */
    void hurryFor(Duration time) {
        hurryUntil("ahead >= " + time.toMillis());
    }

    /** Has a tab that watches a game catch up quickly, until it shows how the game has ended. */
    static void hurryToOutcome(Page tab, String outcome) {
        until(tab, "document.querySelector('.tip').textContent.includes('" + outcome + "')", SKIPPED_MILLIS);
    }

    private void until(String condition, int skippedMillis) {
        until(page, condition, skippedMillis);
    }

    private static void until(Page page, String condition, int skippedMillis) {
        page.evaluate(HURRY.formatted(condition), List.of(skippedMillis, PATIENCE_MILLIS));
    }

    void awaitServer(RemoteGame game, int sequence) {
        await(() -> game.current().get("sequence").asInt() >= sequence);
    }

    void await(BooleanSupplier condition) {
        // Playwright looks at a condition again only when the page stirs, so each look asks for a frame.
        page.waitForCondition(() -> {
            page.evaluate("void requestAnimationFrame(() => console.debug())");
            return condition.getAsBoolean();
        });
    }

    /** What the board tells a screen reader, cell by cell. */
    List<?> board() {
        return (List<?>) page.locator("[role=gridcell]").evaluateAll("cells => cells.map(cell => cell.ariaLabel)");
    }

    double[] centre(Object cell) {
        Position at = Position.read(cell);
        BoundingBox box = cell(at).boundingBox();
        return new double[] {box.x + box.width / 2, box.y + box.height / 2};
    }

    Locator cell(Position at) {
        return page.locator("[role=row]")
                .nth(at.row())
                .locator("[role=gridcell]")
                .nth(at.column());
    }

    /** Null until the cursor shows. */
    Position cursor() {
        String id = page.getAttribute(".cells", "aria-activedescendant");
        return id == null ? null : Position.of(Integer.parseInt(id.substring(id.lastIndexOf('-') + 1)));
    }

    /** Makes a swap by dragging, or a tap by clicking. */
    void drag(Map<String, Object> swap) {
        if (swap.containsKey("at")) {
            double[] at = centre(swap.get("at"));
            page.mouse().click(at[0], at[1]);
            return;
        }
        double[] from = centre(swap.get("from"));
        double[] to = centre(swap.get("to"));
        page.mouse().move(from[0], from[1]);
        page.mouse().down();
        page.mouse().move(to[0], to[1]);
        page.mouse().up();
    }

    void play(List<Map<String, Object>> swaps) {
        for (Map<String, Object> swap : swaps) {
            drag(swap);
            awaitStillBoard();
        }
    }

    /** Checks the screen with axe and for anything clipped. Saves a screenshot if that fails, or if all are wanted. */
    void inspect(String name) {
        boolean passed = false;
        try {
            check(name);
            passed = true;
        } finally {
            if (!Chromium.IS_BLANK && (!passed || SAVES_SCREENSHOTS)) {
                page.screenshot(new Page.ScreenshotOptions()
                        .setPath(Path.of("target/screenshots", name + ".png"))
                        .setAnimations(ScreenshotAnimations.DISABLED));
            }
        }
    }

    private void check(String name) {
        // This one first, since it ends the animations, halfway through which axe would find too little contrast.
        assertThat(Layout.faults(page)).as("what is clipped on " + name).isEmpty();
        assertThat(Axe.violations(page)).as("what axe finds on " + name).isEmpty();
        assertThat(
                        page.evaluate(
                                "document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight"))
                .as("whether " + name + " scrolls")
                .isEqualTo(false);
    }

    @Override
    public void close() {
        context.close();
        assertThat(faults).isEmpty();
        tabs.forEach(Visitor::close);
    }
}
