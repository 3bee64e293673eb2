package dev.gemfall.client.game.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.FakePlatform.FakeSocket;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.State;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RankedOutboxTest implements InputOutbox.Listener {
    private final FakePlatform fake = new FakePlatform();
    private final List<String> heard = new ArrayList<>();
    private final List<Input> logged = new ArrayList<>();
    private final Game game = Levels.read(Trees.parse("{}")).start(1, Stakes.REAL, new ArrayList<>());
    private final Input move = Hints.next(game);
    private InputOutbox outbox;

    @Override
    public void connectionChanged(boolean online) {}

    @Override
    public void overruled(String id, String code) {
        heard.add(code);
    }

    @Override
    public void unranked(String id) {
        heard.add("unranked");
    }

    @BeforeEach
    void load() {
        fake.calls.clear();
        outbox = new InputOutbox(fake.platform(), new PlayerApi(fake.platform()), this);
        outbox.adoptLeftovers();
        outbox.open(new GameView().id("g").ranked(true));
    }

    @Test
    void aMoveGoesAloneAndComesBackWithItsDraw() {
        outbox.add(new MatchInput.Command(MatchInput.Verb.WAIT, 1), "");
        outbox.add(new MatchInput.Command(MatchInput.Verb.WAIT, 2), "");
        sendMove();

        assertThat(answer(true, "playing")).isEqualTo("0 [wait]");
        assertThat(answer(true, "playing")).isEqualTo("1 [wait]");
        assertThat(answer(true, "playing")).isEqualTo("2 [swap] tentative");
        assertThat(logged).containsExactly(move.withDraw(7));
        assertThat(heard).isEmpty();
        assertThat(fake.stored).isEmpty();
    }

    @Test
    void aMoveThatEndsTheGameIsConfirmedEvenAcrossAReload() {
        sendMove();
        assertThat(answer(true, "won")).isEqualTo("0 [swap] tentative");

        load();
        outbox.whenEmpty(() -> heard.add("empty"));

        assertThat(answer(true, "won")).isEqualTo("0 [swap]");
        assertThat(heard).containsExactly("empty");
    }

    @Test
    void anEndThatThePlayerNeverSawIsNotConfirmed() {
        sendMove();
        Game withoutDraw = game.copy();
        withoutDraw.play(move);
        outbox.giveUpRank(withoutDraw);

        assertThat(answer(true, "won")).isEqualTo("0 [swap] tentative");
        assertThat(answer(false, "playing")).isEqualTo("1 [unrank]");
        assertThat(fake.calls).isEmpty();
        assertThat(heard).containsExactly("unranked");
    }

    @Test
    void aMoveThatAReloadInterruptsIsAwaitedAgainAndSentOnce() {
        sendMove();
        load();

        assertThat(game.readInput(outbox.unplayedInput())).isEqualTo(move);
        sendMove();

        assertThat(answer(true, "playing")).isEqualTo("0 [swap] tentative");
        assertThat(logged).containsExactly(move.withDraw(7));
        assertThat(fake.calls).isEmpty();
    }

    @Test
    void aMoveThatTheServerNoLongerRanksComesBackWithoutADraw() {
        sendMove();

        answer(false, "playing");

        assertThat(logged).containsExactly(move);
        assertThat(outbox.isRanked()).isFalse();
        assertThat(heard).containsExactly("unranked");
    }

    @Test
    void aSilentSocketDoesNotCostTheRankAndItsLateAnswerIsNotTakenForTheNext() {
        FakeSocket socket = fake.sockets.getLast();
        socket.open = true;
        sendMove();
        fake.pass(0.7);

        assertThat(answer(true, "playing")).isEqualTo("0 [swap] tentative");
        sendMove();
        socket.receive.accept("{type: 'accepted', ranked: true, draws: [7], state: {status: 'playing'}}");

        assertThat(logged).containsExactly(move.withDraw(7));
        assertThat(heard).isEmpty();
    }

    @Test
    void anEndThatWasNeverConfirmedIsConfirmedOnOpeningAlsoIfTheRankWasLost() {
        GameView over = new GameView().id("g").rulesVersion(2).open(true).state(new State().status("won"));

        outbox.open(over);
        assertThat(fake.calls).as("for a game that was over as it was dealt").isEmpty();

        outbox.open(over.sequence(1).inputs(List.of(move.toTree())));
        assertThat(answer(false, "won")).isEqualTo("0 [swap]");
    }

    private void sendMove() {
        outbox.addBeforePlaying(game, move, move.toTree(), logged::add);
    }

    /** Answers the next batch with the hash that the move leads to, and describes that batch. */
    private String answer(boolean ranked, String status) {
        Game after = game.copy();
        after.play(move.withDraw(ranked ? 7 : null));
        FakePlatform.Call call = fake.calls.remove();
        call.answer(
                200,
                "{ranked: %s, draws: [%s], state: {status: '%s', hash: '%s'}}"
                        .formatted(ranked, ranked ? "7" : "", status, after.hash()));
        JsonValue batch = new JsonValue(Trees.parse(call.request().json()));
        return batch.whole("sequence") + " " + batch.list("inputs", input -> input.text("type"))
                + (batch.flag("tentative") ? " tentative" : "");
    }
}
