package dev.gemfall.client.game.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.rules.pool.PoolInput;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class OfflineGameStoreTest implements InputOutbox.Listener {
    private final FakePlatform fake = new FakePlatform();
    private final PlayerApi server = new PlayerApi(fake.platform());
    private final OfflineGameStore kept = new OfflineGameStore(fake.platform());
    private final List<String> refusals = new ArrayList<>();
    private InputOutbox outbox;

    @Override
    public void connectionChanged(boolean online) {}

    @Override
    public void overruled(String game, String code) {
        refusals.add(code);
    }

    @Override
    public void unranked(String game) {}

    @BeforeEach
    void openAGameWithThreeInputs() {
        server.onIdentified(kept::keepOnlyOf);
        keep("g", "pool");
        reloadAt(3);
    }

    @Test
    void aGameHasItsAcknowledgedInputsAndThenThoseOfEachReloadInATunnel() {
        play(1, 1);
        answer("playing");
        for (int tick = 2; tick <= 9; tick++) {
            play(tick, tick);
            reloadAt(3 + tick);
        }

        assertThat(ticks()).containsExactly(1, 2, 3, 4, 5, 6, 7, 8, 9);
    }

    @Test
    void aLongTunnelsInputsAreStoredInPartsAndSentInOrder() {
        play(1, 450);
        assertThat(fake.keys()).filteredOn(key -> key.contains("unsent")).hasSize(3);

        reloadAt(453);
        outbox.whenEmpty(() -> {});
        List<Integer> sequences = new ArrayList<>();
        while (!fake.calls.isEmpty()) {
            sequences.add(doc(fake.calls.peek().request().json()).whole("sequence"));
            answer("playing");
        }

        assertThat(sequences).containsExactly(3, 203, 403);
        assertThat(ticks()).isEqualTo(IntStream.rangeClosed(1, 450).boxed().toList());
    }

    @Test
    void aBatchThatTwoTabsHaveSentCountsOnce() {
        play(1, 1);
        FakePlatform.Call ofFirstTab = fake.calls.remove();
        reloadAt(4);
        outbox.whenEmpty(() -> {});
        answer("playing");
        ofFirstTab.answer(200, "{state: {hash: 'h', status: 'playing'}}");

        assertThat(ticks()).containsExactly(1);
    }

    @Test
    void aGameIsSettledOnceTheServerKnowsThatItIsOver() {
        play(1, 1);
        assertThat(kept.ofMode("pool").settled()).isFalse();
        answer("lost");
        assertThat(kept.ofMode("pool").settled()).isTrue();
        play(2, 2);
        assertThat(kept.ofMode("pool").settled()).isFalse();
    }

    @Test
    void aRefusalDropsTheGameAndAllThatWasPlayedOnTopWithOneWord() {
        play(1, 450);
        fake.calls.remove().answer(409, "{code: 'game_abandoned'}");

        assertThat(refusals).containsExactly("game_abandoned");
        assertThat(fake.calls).isEmpty();
        assertThat(fake.stored).isEmpty();
    }

    @Test
    void eachModeKeepsItsLastGame() {
        keep("h", "match");
        keep("i", "pool");

        assertThat(kept.withId("g")).isNull();
        assertThat(kept.withId("h")).isEqualTo(kept.ofMode("match")).isNotNull();
        assertThat(kept.ofMode("pool").id()).isEqualTo("i");
    }

    @Test
    void gamesGoAsSoonAsAnAnswerShowsThatTheirPlayerHas() {
        assertThat(survivesSession(200, "{player: {id: 'ada'}}")).isTrue();
        assertThat(survivesSession(Network.UNREACHABLE, "")).isTrue();
        assertThat(survivesSession(200, "{player: {id: 'bob'}}")).isFalse();
        assertThat(survivesSession(200, "{player: null}")).isFalse();
        assertThat(survivesSession(401, "{code: 'not_signed_in'}")).isFalse();
    }

    @Test
    void aDamagedEntryIsNoGame() {
        fake.put("gemfall.kept.pool", "g");

        assertThat(kept.withId("g")).isNull();
    }

    private boolean survivesSession(int status, String body) {
        keep("g", "pool");
        server.session(reply -> {});
        fake.calls.remove().answer(status, body);
        return kept.withId("g") != null;
    }

    private void keep(String id, String mode) {
        JsonValue stored = doc("{id: '%s', mode: '%s', sequence: 3, state: {status: 'playing'}}".formatted(id, mode));
        kept.keep(new GameView(stored), new LevelDetail(), new Profile().id("ada"));
    }

    private void reloadAt(int sequence) {
        fake.calls.clear();
        outbox = new InputOutbox(fake.platform(), server, this);
        outbox.adoptLeftovers();
        outbox.open(new GameView().id("g").sequence(sequence));
    }

    private void play(int firstTick, int lastTick) {
        IntStream.rangeClosed(firstTick, lastTick).forEach(tick -> outbox.add(new PoolInput.Wait(tick), "h"));
    }

    private void answer(String status) {
        fake.calls.remove().answer(200, "{state: {hash: 'h', status: '" + status + "'}}");
    }

    private List<Integer> ticks() {
        return kept.withId("g").later().stream()
                .map(input -> new JsonValue(input).whole("tick"))
                .toList();
    }

    private JsonValue doc(String json) {
        return new JsonValue(fake.parse(json));
    }
}
