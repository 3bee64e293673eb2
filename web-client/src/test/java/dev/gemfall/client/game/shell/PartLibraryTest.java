package dev.gemfall.client.game.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.platform.ClientPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PartLibraryTest {
    private final FakePlatform fake = new FakePlatform();
    private final Deque<Consumer<ClientPart>> fetches = new ArrayDeque<>();
    private final PartLibrary library =
            new PartLibrary((name, then) -> fetches.add(then), new PlayerApi(fake.platform()), "de");
    private final List<Boolean> outcomes = new ArrayList<>();

    @Test
    void aPartIsFetchedOnceForAllWhoWantIt() {
        want();
        want();
        assertThat(fake.calls)
                .extracting(call -> call.request().path())
                .containsExactly("messages/events.json?lang=de");
        arrive();
        want();

        assertThat(outcomes).containsExactly(true, true, true);
        assertThat(fake.calls).isEmpty();
    }

    @Test
    void aPartWhoseWordsOrScriptHaveFailedIsTriedAgain() {
        want();
        fake.calls.remove().answer(0, "");
        want();
        fake.calls.remove().answer(200, "{}");
        fetches.remove().accept(null);
        want();
        arrive();

        assertThat(outcomes).containsExactly(false, false, true);
    }

    private void want() {
        library.load(PartLibrary.EVENTS, loaded -> outcomes.add(loaded != null));
    }

    private void arrive() {
        fake.calls.remove().answer(200, "{}");
        fetches.remove().accept((holder, view, argument, host) -> {});
    }
}
