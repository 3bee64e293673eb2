package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import org.junit.jupiter.api.Test;

class CodeSenderTest {
    private final FakePlatform fake = new FakePlatform();
    private final CodeSender sender = new CodeSender(new PlayerApi(fake.platform()));

    @Test
    void aCodeKeepsItsKeyUntilItIsKnownWhatBecameOfIt() {
        String lost = send("SPRING", 0);

        assertThat(send("OTHER", 404)).isNotEqualTo(lost);
        assertThat(send("SPRING", 429)).isEqualTo(lost);
        assertThat(send("spring", 200)).isEqualTo(lost);
        assertThat(send("SPRING", 409)).isNotEqualTo(lost);
    }

    /** Gives the key, after every try has had that status. */
    private String send(String code, int status) {
        sender.send(code, reply -> {});
        String key = fake.calls.element().request().headers().get("Idempotency-Key");
        while (!fake.calls.isEmpty()) {
            fake.calls.remove().answer(status, "{}");
            fake.pass(60);
        }
        return key;
    }
}
