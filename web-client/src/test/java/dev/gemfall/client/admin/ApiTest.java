package dev.gemfall.client.admin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ApiTest {
    private final FakeApi fake = new FakeApi();
    private final List<Answer> successes = new ArrayList<>();

    @Test
    void aRequestIsSentAgainAfterTheSessionIsRenewed() {
        fake.api.put("levels/a/draft").body(Map.of("moves", 3)).ifMatch("7").send(successes::add);
        Network.Request first = answer(401, "{code: 'not_signed_in'}");
        fake.retry.run();

        assertThat(answer(200, "{}")).isEqualTo(first);
        assertThat(first.path()).isEqualTo("api/v1/admin/levels/a/draft");
        assertThat(first.headers()).containsEntry("If-Match", "\"7\"");
        assertThat(successes).hasSize(1);
    }

    @Test
    void aStaleWriteOverwritesOnlyWhenTheAdminSaysSo() {
        fake.api.put("settings/shop").body(Map.of()).ifMatch("W/\"7\"").send(successes::add);
        assertThat(answer(412, "{code: 'changed_meanwhile'}").headers()).containsEntry("If-Match", "W/\"7\"");
        assertThat(fake.network.calls).isEmpty();

        fake.overwrite.run();
        assertThat(answer(200, "{}").headers()).containsEntry("If-Match", "*");
    }

    @Test
    void aDraftThatTheAdminHasNotSeenCannotBeForcedOut() {
        fake.api.post("levels/a/publish").ifMatch("7").send(successes::add);
        answer(412, "{code: 'changed_meanwhile'}");

        assertThat(fake.overwrite).isNull();
        assertThat(successes).isEmpty();
    }

    @Test
    void whatThePageDoesNotExpectIsShownUnlessThePageHasGone() {
        fake.api.get("levels").on("no_such_level", successes::add).send(successes::add);
        answer(Network.UNREACHABLE, "");
        fake.api.get("levels").send(successes::add);
        fake.wanted = false;
        answer(200, "{}");

        assertThat(fake.failures).extracting(Answer::code).containsExactly("offline");
        assertThat(successes).isEmpty();
    }

    @Test
    void pagesAreFollowedOnThisHostWhateverHostTheyName() {
        List<Doc> items = new ArrayList<>();
        fake.api.all("audit", items::addAll);
        answer(200, "{items: [{id: 1}], next: 'http://inner.example/api/v1/admin/audit?after=1'}");

        assertThat(answer(200, "{items: [{id: 2}]}").path()).isEqualTo("api/v1/admin/audit?after=1");
        assertThat(items).extracting(item -> item.whole("id")).containsExactly(1, 2);
    }

    private Network.Request answer(int status, String body) {
        FakePlatform.Call call = fake.network.calls.remove();
        call.answer(status, body);
        return call.request();
    }
}
