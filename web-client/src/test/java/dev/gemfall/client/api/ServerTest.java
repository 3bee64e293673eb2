package dev.gemfall.client.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerTest {
    @Test
    void aBanIsReportedWithItsReasonBeforeTheRequestsOwnCallbackAndIsNotWorthRetrying() {
        FakePlatform fake = new FakePlatform();
        Server server = new Server(fake.platform());
        List<Object> heard = new ArrayList<>();
        server.onBanned(heard::add);

        server.me(reply -> heard.add(reply.isTemporary()));
        fake.calls.remove().answer(403, "{code: 'level_locked'}");
        server.me(reply -> heard.add(reply.isTemporary()));
        fake.calls.remove().answer(403, "{code: 'banned', reason: 'Cheating'}");

        assertThat(heard).containsExactly(false, "Cheating", false);
    }
}
