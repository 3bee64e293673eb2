package dev.gemfall.client.game.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.GameView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SharedGameFeedTest implements SharedGameFeed.Listener {
    private static final String OK = "{type: 'ok'}";

    private final FakePlatform fake = new FakePlatform();
    private final List<String> heard = new ArrayList<>();
    private final SharedGameFeed feed = new SharedGameFeed(fake.platform(), "g", null, 3, this);

    @Test
    void afterALostConnectionItGoesOnFromItsLastUpdateAndAsksAgainWhatWasUnanswered() {
        FakePlatform.FakeSocket first = open();
        first.receive.accept(OK);
        feed.propose(3, Map.of("type", "wait"), reply -> heard.add("answered"));
        first.receive.accept("{type: 'update', sequence: 5}");

        first.drop.run();
        fake.pass(0.3);
        FakePlatform.FakeSocket second = open();

        assertThat(second.sent).hasSize(2);
        assertThat(second.sent.get(0)).contains("\"follow\"", "\"sequence\":5");
        assertThat(second.sent.get(1))
                .isEqualTo(first.sent.get(first.sent.size() - 1))
                .contains("\"sequence\":3");
        second.receive.accept(OK);
        second.receive.accept("{type: 'accepted'}");
        assertThat(heard).containsExactly("online", "update 5", "online", "answered");
    }

    @Test
    void aSocketThatFallsSilentIsReplacedAndASecondFailureReported() {
        open().receive.accept(OK);

        fake.pass(6);
        assertThat(fake.sockets).hasSize(2);
        assertThat(heard).doesNotContain("offline");

        fake.pass(5);
        assertThat(heard).endsWith("offline");
    }

    @Test
    void aRefusalThatWillPassIsTriedAgainAndAnyOtherEndsIt() {
        open().receive.accept("{type: 'refused', problem: {status: 503, code: 'unavailable'}}");
        fake.pass(0.3);

        open().receive.accept("{type: 'refused', problem: {status: 404, code: 'no_such_link'}}");
        fake.pass(60);

        assertThat(heard).containsExactly("no_such_link");
        assertThat(fake.sockets).hasSize(2);
    }

    @Test
    void aMoveThatABusyServerKeepsRefusingIsKeptAndAskedForEverMoreRarely() {
        feed.propose(3, Map.of("type", "wait"), reply -> heard.add("answered"));
        for (double longestWait : List.of(0.25, 0.5, 1.0, 2.0)) {
            FakePlatform.FakeSocket socket = open();
            socket.receive.accept(OK);
            socket.receive.accept("{type: 'refused', problem: {status: 429}}");
            fake.pass(0.49 * longestWait);
            assertThat(fake.sockets.getLast()).isSameAs(socket);
            fake.pass(0.52 * longestWait);
        }
        assertThat(heard).containsOnly("offline");

        FakePlatform.FakeSocket socket = open();
        socket.receive.accept(OK);
        socket.receive.accept("{type: 'accepted'}");
        assertThat(heard).endsWith("online", "answered");
    }

    private FakePlatform.FakeSocket open() {
        fake.sockets.getLast().open = true;
        fake.pass(0.1);
        return fake.sockets.getLast();
    }

    @Override
    public void updated(GameView update, List<SocketMessage.Turn> newTurns) {
        heard.add("update " + update.sequence());
    }

    @Override
    public void connectionChanged(boolean online) {
        heard.add(online ? "online" : "offline");
    }

    @Override
    public void ended(String code) {
        heard.add(code);
    }
}
