package dev.gemfall.server.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A page on disk with nothing beside it but the element's script. Its time stands still until a test lets it pass, a
 * frame at a time, and it notes the messages and sounds that come of that.
 */
final class EmbeddedBoards implements AutoCloseable {
    private static final String PAGE = """
            <!doctype html>
            <html lang="en"><title>Boards</title>
            <script>
              let now = 0, frames = [], timers = [];
              performance.now = () => now;
              window.requestAnimationFrame = task => frames.push(task);
              const realTimeout = setTimeout;
              window.pass = async seconds => {
                window.setTimeout = (task, delay) => timers.push({task, at: now + delay});
                for (let frame = 0; frame < Math.round(seconds * 60); frame++) {
                  await null;
                  now += 1000 / 60;
                  const due = timers.filter(timer => timer.at <= now);
                  timers = timers.filter(timer => timer.at > now);
                  [...due.map(timer => timer.task), ...frames.splice(0)].forEach(task => task(now));
                }
                await null;
                window.setTimeout = realTimeout;
              };
              window.settle = async (element = board) => {
                let frame = 0;
                do await pass(1 / 60); while (element.isBusy && ++frame < 5000);
                return frame;
              };
              window.heard = [];
              const dispatch = EventTarget.prototype.dispatchEvent;
              EventTarget.prototype.dispatchEvent = function (event) {
                if (this.localName === 'match-board' && event.type !== 'change') {
                  document.addEventListener(event.type, () => heard.push(`${event.type} ${event.detail?.id ?? event.detail}`), {once: true});
                }
                return dispatch.call(this, event);
              };
              window.played = [];
              HTMLMediaElement.prototype.play = async function () {
                played.push(this.src.replace(new URL('.', location), ''));
              };
              window.tones = 0;
              const start = OscillatorNode.prototype.start;
              OscillatorNode.prototype.start = function (time) { tones++; start.call(this, time); };
              window.pixel = (canvas, column, row, inset) => {
                const part = name => board.shadowRoot.querySelector(name);
                const cell = part('.cells').children[row].children[column].getBoundingClientRect();
                const box = part(canvas).getBoundingClientRect();
                return [...part(canvas).getContext('2d').getImageData(
                  cell.x - box.x + cell.width * inset, cell.y - box.y + cell.height * inset, 1, 1).data];
              };
              window.picture = () => board.shadowRoot.querySelector('.pieces').toDataURL();
            </script>
            <body><main></main><script src="match-board.js"></script>
            """;

    final Visitor visitor;
    final Page page;

    EmbeddedBoards(Browser browser, TestServer server, Path folder) throws IOException {
        Files.writeString(
                folder.resolve("match-board.js"),
                server.stranger().get("/embed/match-board.js").response().body());
        Files.writeString(folder.resolve("page.html"), PAGE);
        visitor = Visitor.atDesktop(browser, folder.toUri()).withMotion();
        page = visitor.page;
        page.navigate("page.html");
    }

    /** Replaces all with one still board, whose id is {@code board}. */
    void show(String attributes) {
        showMarkup("<match-board id='board' " + attributes + "></match-board>");
        run("if (!board.paused) await settle()");
    }

    void showMarkup(String markup) {
        page.evaluate(
                "markup => { document.querySelector('main').innerHTML = markup; heard = []; played = []; }", markup);
        awaitLayout();
    }

    /** A new board learns its size in a real frame, which only a real animation waits for. */
    void awaitLayout() {
        run("for (const frame of [1, 2]) await document.body.animate([], 1).finished");
    }

    void run(String statements) {
        page.evaluate("async () => { " + statements + " }");
    }

    /** The value as JSON, with single quotes. */
    String read(String expression) {
        return ((String) page.evaluate("async () => JSON.stringify(" + expression + ")")).replace('"', '\'');
    }

    int count(String expression) {
        return Integer.parseInt(read(expression));
    }

    void click(String board, int column, int row) {
        double[] at = centre(board, column, row);
        page.mouse().click(at[0], at[1]);
    }

    /** Leaves the swap at its start. */
    void drag(String board, int column, int row, int toColumn, int toRow) {
        double[] from = centre(board, column, row);
        double[] to = centre(board, toColumn, toRow);
        page.mouse().move(from[0], from[1]);
        page.mouse().down();
        page.mouse().move(to[0], to[1]);
        page.mouse().up();
    }

    void swap(int column, int row, int toColumn, int toRow) {
        drag("board", column, row, toColumn, toRow);
        run("await settle()");
    }

    void press(String... keys) {
        List.of(keys).forEach(page.keyboard()::press);
    }

    private double[] centre(String board, int column, int row) {
        List<String> at = List.of(((String) page.evaluate("""
                ([id, column, row]) => {
                    const cells = document.getElementById(id).shadowRoot.querySelector('.cells');
                    const box = cells.children[row].children[column].getBoundingClientRect();
                    return `${box.x + box.width / 2} ${box.y + box.height / 2}`;
                }""", List.of(board, column, row))).split(" "));
        return new double[] {Double.parseDouble(at.get(0)), Double.parseDouble(at.get(1))};
    }

    @Override
    public void close() {
        visitor.close();
    }
}
