package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The rules as an ES module, in a worker, where there is no DOM. */
@BrowserTest
class RulesModuleIT {
    private static final String APP = """
            import {openGame, rulesVersion} from '/rules/gemfall-rules.js';
            onmessage = async ({data: {token, path}}) => {
              const call = (url, body) => fetch('/api/v1/' + url, {
                method: body ? 'POST' : 'GET', body: JSON.stringify(body),
                headers: {Authorization: 'Bearer ' + token, 'Content-Type': 'application/json'},
              }).then(answer => answer.json());
              const codeOf = work => { try { work(); } catch (refusal) { return refusal.code; } };
              const saved = await call(path);
              const game = openGame(saved);
              const refusals = [
                codeOf(() => game.play({type: 'dance'})),
                codeOf(() => openGame({...saved, rulesVersion: rulesVersion + 1})),
              ];
              const inputs = [], events = [];
              for (let input; (input = game.hint()); inputs.push(input)) {
                events.push(...game.advanceTo((input.tick ?? 0) - 5), ...game.play(input));
              }
              const answer = await call(path + '/inputs', {sequence: 0, inputs});
              postMessage(JSON.stringify({answer, state: game.state(), events, refusals, dom: typeof document}));
            };""";

    /** Plays ranked until the answer to its fourth move is lost, and then goes on without that draw. */
    private static final String RANKED_APP = """
            import {openGame} from '/rules/gemfall-rules.js';
            onmessage = async ({data: {token, path}}) => {
              const call = (url, body) => fetch('/api/v1/' + url, {
                method: body ? 'POST' : 'GET', body: JSON.stringify(body),
                headers: {Authorization: 'Bearer ' + token, 'Content-Type': 'application/json'},
              }).then(answer => answer.json());
              const send = (sequence, input) => call(path + '/inputs', {sequence, inputs: [input]});
              const game = openGame(await call(path));
              const played = [], answered = [];
              for (let sequence = 0; sequence < 3; sequence++) {
                const input = game.hint();
                const answer = await send(sequence, input);
                played.push({events: game.play({...input, draw: answer.draws[0]}), hash: game.state().hash});
                answered.push({events: answer.events, hash: answer.state.hash});
              }
              const resumed = openGame(await call(path)).state().hash;
              const unanswered = game.hint();
              await send(3, unanswered);
              game.play(unanswered);
              await send(4, {type: 'unrank', discardDraw: true});
              const reopened = openGame(await call(path)).state().hash;
              postMessage(JSON.stringify({played, answered, resumed, reopened, hash: game.state().hash}));
            };""";

    @ParameterizedTest
    @ValueSource(strings = {RemoteGame.FIRST_LEVEL, RemoteGame.POOL_TUTORIAL})
    void anAppWinsAgainstTheServer(String level, Browser browser, TestServer server, Client player) {
        RemoteGame game = RemoteGame.start(player, level);
        server.passTime(Duration.ofMinutes(5));

        JsonNode report = run(APP, browser, game);

        assertThat(report.get("dom").asString()).isEqualTo("undefined");
        assertThat(report.at("/answer/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        for (String part : List.of("/state/hash", "/state/objects", "/state/tiles", "/events")) {
            assertThat(report.at(part)).as(part).isEqualTo(report.at("/answer" + part));
        }
        assertThat(report.get("refusals")).isEqualTo(Client.json("['malformed_input', 'rules_too_old']"));
    }

    @Test
    void anAppPlaysTheServersDrawsAndGoesOnWithoutOneThatIsLost(Browser browser, TestServer server, Client player) {
        server.withRandomSeeds(() -> {
            RemoteGame game = RemoteGame.startRanked(player, server.addLevel(player, RemoteLevel.ENDLESS));

            JsonNode report = run(RANKED_APP, browser, game);

            JsonNode stored = game.current();
            assertThat(stored.get("inputs").findValues("draw")).hasSize(4).doesNotHaveDuplicates();
            assertThat(report.get("played")).hasSize(3).isEqualTo(report.get("answered"));
            assertThat(report.get("resumed")).isEqualTo(report.at("/answered/2/hash"));
            assertThat(List.of(report.get("hash"), report.get("reopened"))).containsOnly(stored.at("/state/hash"));
        });
    }

    /** Gives what the app reports. */
    private static JsonNode run(String app, Browser browser, RemoteGame game) {
        try (Visitor visitor = Visitor.atDesktop(browser, game.player().address())) {
            visitor.page
                    .context()
                    .route(
                            "**/app.js",
                            route -> route.fulfill(new Route.FulfillOptions()
                                    .setContentType("text/javascript")
                                    .setBody(app)));
            visitor.page.navigate("/");
            return JsonMapper.shared().readTree((String)
                    visitor.page.evaluate("""
                    task => new Promise((done, fail) => {
                      const app = new Worker('app.js', {type: 'module'});
                      app.onmessage = message => done(message.data);
                      app.onerror = error => fail(error.message);
                      setTimeout(fail, 60000, 'The app did not answer');
                      app.postMessage(task);
                    })""", Map.of("token", game.player().token(), "path", game.path())));
        }
    }
}
