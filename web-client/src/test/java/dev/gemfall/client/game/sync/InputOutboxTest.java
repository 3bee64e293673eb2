package dev.gemfall.client.game.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.FakePlatform.FakeSocket;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InputOutboxTest implements InputOutbox.Listener {
    private final FakePlatform fake = new FakePlatform();
    private final List<String> heard = new ArrayList<>();
    private final InputOutbox outbox = newOutbox();

    @Override
    public void connectionChanged(boolean online) {
        if (!online) {
            heard.add("offline");
        }
    }

    @Override
    public void overruled(String game, String code) {
        heard.add(game + " " + code);
    }

    @Override
    public void unranked(String game) {
        heard.add(game + " unranked");
    }

    @BeforeEach
    void openAGameWithThreeInputs() {
        outbox.open(new GameView().id("g").sequence(3));
    }

    @Test
    void inputsMadeWhileOneBatchIsOnItsWayGoInTheNext() {
        FakeSocket socket = openSocket();
        add(1);
        add(2);
        add(3);
        socket.receive.accept("{type: 'accepted', state: {hash: 'h1'}}");

        assertThat(socket.sent).map(InputOutboxTest::batch).containsExactly("3: 1", "4: 2 3");
        assertThat(fake.calls).isEmpty();
        assertThat(heard).isEmpty();
    }

    @Test
    void aPoolsInputsGoInTwoBatchesASecondUnlessSomethingWaitsForThem() {
        FakeSocket socket = openSocket();
        for (int tick = 1; tick <= 9; tick++) {
            int before = socket.sent.size();
            outbox.addSoon(new PoolInput.Wait(tick), "h");
            fake.pass(0.125);
            if (socket.sent.size() > before) {
                socket.receive.accept("{type: 'accepted', state: {hash: 'h'}}");
            }
        }
        outbox.whenEmpty(() -> {});
        assertThat(socket.sent).map(InputOutboxTest::batch).containsExactly("3: 1 2 3 4", "7: 5 6 7 8", "11: 9");
    }

    @Test
    void withoutASocketInputsGoOverRest() {
        add(1);
        assertThat(fake.calls)
                .singleElement()
                .satisfies(call -> assertThat(call.request().path()).isEqualTo("api/v1/games/g/inputs"));
    }

    @Test
    void aBatchThatTheSocketNeverAnswersIsSentAgainOverRest() {
        FakeSocket socket = openSocket();
        add(1);
        fake.pass(6);
        socket.receive.accept("{type: 'refused', problem: {status: 409, code: 'too late to count'}}");

        assertThat(batch(fake.calls.remove().request().json())).isEqualTo("3: 1");
        assertThat(heard).isEmpty();
    }

    @Test
    void itKeepsTryingThroughAnOutageAndThenLetsWaitingWorkRun() {
        add(1);
        outbox.whenEmpty(() -> heard.add("empty"));
        for (int status : List.of(Network.UNREACHABLE, 503, 429)) {
            fake.calls.remove().answer(status, "");
            fake.pass(4);
        }
        assertThat(heard).containsOnly("offline");

        fake.calls.remove().answer(200, "{state: {hash: 'h1'}}");
        assertThat(heard).endsWith("empty");
        assertThat(fake.stored).isEmpty();
    }

    @Test
    void aBusyOrClosedSocketLosesNoInputAndTheWaitThatTheServerAsksForIsKept() {
        FakeSocket socket = openSocket();
        add(1);
        for (int status : List.of(429, 503)) {
            socket.sent.clear();
            socket.receive.accept("{type: 'refused', problem: {status: " + status + ", retryAfter: 2}}");
            fake.pass(2);
            assertThat(socket.sent).isEmpty();
            fake.pass(0.5);
            assertThat(socket.sent).map(InputOutboxTest::batch).containsExactly("3: 1");
        }
        add(2);
        socket.drop.run();
        fake.pass(1);

        assertThat(batch(fake.calls.remove().request().json())).isEqualTo("3: 1 2");
        assertThat(heard).containsOnly("offline");
    }

    @Test
    void unsentInputsSurviveAReload() {
        add(1);
        add(2);
        fake.calls.clear();

        InputOutbox reloaded = newOutbox();
        reloaded.adoptLeftovers();
        reloaded.whenEmpty(() -> {});
        assertThat(batch(fake.calls.remove().request().json())).isEqualTo("3: 1 2");
    }

    @Test
    void aLongDragIsStoredWholeOnceItIsLetGo() {
        for (int tick = 1; tick <= 250; tick++) {
            outbox.addSoon(new PoolInput.Drag(0, 0, tick), "h");
        }
        outbox.addSoon(new PoolInput.Release(251), "h");

        assertThat(UnsentInputs.findAll(fake.platform()))
                .map(chunk -> chunk.sequence + "-" + chunk.end())
                .containsExactly("3-203", "203-254");
    }

    @Test
    void anotherTabNeitherErasesThemNorMissesThem() {
        InputOutbox otherTab = newOutbox();
        add(1);
        fake.calls.clear();

        otherTab.open(new GameView().id("other").sequence(0));
        otherTab.add(new MatchInput.Command(MatchInput.Verb.WAIT, 9), "h9");
        fake.calls.remove().answer(200, "{state: {hash: 'h9'}}");
        otherTab.adoptLeftovers();
        otherTab.whenEmpty(() -> heard.add("empty"));

        assertThat(batch(fake.calls.peek().request().json())).isEqualTo("3: 1");
        fake.calls.remove().answer(200, "{state: {hash: 'h1'}}");
        assertThat(heard).containsExactly("empty");
        assertThat(fake.stored).isEmpty();
    }

    @Test
    void aRefusalDropsTheInputsAndSaysWhy() {
        add(1);
        add(2);
        fake.calls.remove().answer(422, "{code: 'no_match'}");

        assertThat(heard).containsExactly("g no_match");
        assertThat(fake.calls).isEmpty();
        assertThat(fake.stored).isEmpty();
    }

    @Test
    void anAnswerWithAnotherBoardOverrulesThisOne() {
        add(1);
        fake.calls.remove().answer(200, "{state: {hash: 'played further elsewhere'}}");
        assertThat(heard).containsExactly("g sequence_conflict");
    }

    @Test
    void damagedStorageIsAnEmptyOutbox() {
        fake.stored.put("gemfall.unsent.1", "{{{");
        outbox.adoptLeftovers();
        outbox.whenEmpty(() -> heard.add("empty"));
        assertThat(heard).containsExactly("empty");
    }

    private InputOutbox newOutbox() {
        return new InputOutbox(fake.platform(), new PlayerApi(fake.platform()), this);
    }

    private FakeSocket openSocket() {
        fake.sockets.getLast().open = true;
        return fake.sockets.getLast();
    }

    private void add(int tick) {
        outbox.add(new MatchInput.Command(MatchInput.Verb.WAIT, tick), "h" + tick);
    }

    /** A batch as its sequence and the ticks of its inputs. */
    private static String batch(String json) {
        JsonValue batch = new JsonValue(Trees.parse(json));
        return batch.whole("sequence") + ":"
                + batch.children("inputs").stream()
                        .map(input -> " " + input.whole("tick"))
                        .collect(Collectors.joining());
    }
}
