package dev.gemfall.client.game.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class PlayerApiTest {
    @Test
    void aBanIsReportedWithItsReasonBeforeTheRequestsOwnCallbackAndIsNotWorthRetrying() {
        FakePlatform fake = new FakePlatform();
        PlayerApi server = new PlayerApi(fake.platform());
        List<Object> heard = new ArrayList<>();
        server.onBanned(heard::add);

        server.me(reply -> heard.add(reply.isTemporary()));
        fake.calls.remove().answer(403, "{code: 'level_locked'}");
        server.me(reply -> heard.add(reply.isTemporary()));
        fake.calls.remove().answer(403, "{code: 'banned', reason: 'Cheating'}");

        assertThat(heard).containsExactly(false, "Cheating", false);
    }

    @Test
    void aSignInThatFindsTheServerOverloadedIsSentAgainAndAWrongOneIsNot() {
        FakePlatform fake = new FakePlatform();
        List<String> heard = new ArrayList<>();
        new PlayerApi(fake.platform()).send("POST", "auth/login", null, reply -> heard.add(reply.code()));

        fake.calls.remove().answer(503, "{code: 'overloaded', retryAfter: 2}");
        fake.pass(1);
        assertThat(fake.calls).isEmpty();
        fake.pass(2);
        fake.calls.remove().answer(401, "{code: 'wrong_credentials'}");
        fake.pass(60);

        assertThat(heard).containsExactly("wrong_credentials");
        assertThat(fake.calls).isEmpty();
    }

    @Test
    void aWriteWithoutAnAnswerIsDoneOrNotAsTheStateSaysAndInDoubtOnlyIfThatCannotBeRead() {
        FakePlatform fake = new FakePlatform();
        PlayerApi server = new PlayerApi(fake.platform());
        List<String> heard = new ArrayList<>();
        Consumer<Reply> checked = server.orCheck(
                "me",
                me -> me.flag("ranked"),
                reply -> heard.add(reply.isOk() ? "done" : reply.repeated() ? "in doubt" : "not done"));
        Reply lost = new Reply(Reply.NONE.status(), Reply.NONE.body(), true);

        checked.accept(lost);
        fake.calls.remove().answer(200, "{ranked: true}");
        checked.accept(lost);
        fake.calls.remove().answer(200, "{ranked: false}");
        checked.accept(lost);
        fake.calls.remove().answer(503, "{code: 'unavailable'}");
        checked.accept(new Reply(403, Reply.NONE.body()));

        assertThat(heard).containsExactly("done", "not done", "in doubt", "not done");
        assertThat(fake.calls).isEmpty();
    }

    @Test
    void aGuestsReturnKeyOutlastsAFailedTryAndGoesWhenItIsRefused() {
        FakePlatform fake = new FakePlatform();
        PlayerApi server = new PlayerApi(fake.platform());
        server.session(reply -> {});
        fake.calls.remove().answer(200, "{player: {id: 'guest'}, returnKey: 'key'}");

        server.session(reply -> {});
        fake.calls.remove().answer(200, "{player: null}");
        fake.calls.remove().answer(503, "{code: 'unavailable'}");
        assertThat(fake.stored).containsValue("key");

        server.session(reply -> {});
        fake.calls.remove().answer(200, "{player: null}");
        fake.calls.remove().answer(401, "{code: 'wrong_credentials'}");
        fake.calls.remove().answer(200, "{player: null}");
        assertThat(fake.stored).isEmpty();
        assertThat(fake.calls).isEmpty();
    }
}
