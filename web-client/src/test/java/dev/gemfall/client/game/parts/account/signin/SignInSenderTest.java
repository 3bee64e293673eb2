package dev.gemfall.client.game.parts.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.PasskeySignature;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Network;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SignInSenderTest implements SignInSender.Listener {
    private static final Profile GUEST = new Profile().id("ivy").guest(true);
    private static final Profile MEMBER = GUEST.guest(false);
    private static final String USED_UP = "{\"code\": \"sign_in_failed\"}";

    private final FakePlatform fake = new FakePlatform();
    private final List<String> heard = new ArrayList<>();

    @ParameterizedTest
    @CsvSource({"ivy, false, succeeded ivy", "rosa, false, succeeded rosa", "ivy, true, failed sign_in_failed"})
    void afterALostAnswerTheSessionTellsWhatHappened(String id, boolean guest, String outcome) {
        loseTheAnswer(SignInIntent.toSignIn(GUEST));
        assertThat(heard).isEmpty();
        answer(200, session(id, guest));
        assertThat(heard).containsExactly(outcome);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"[{}] | failed sign_in_failed", "[{}, {}] | succeeded ivy"})
    void aWayHasBeenAddedIfThereIsOneMore(String ways, String outcome) {
        loseTheAnswer(SignInIntent.toAdd(MEMBER, 1));
        answer(200, session("ivy", false));
        answer(200, "{\"items\": " + ways + "}");
        assertThat(heard).containsExactly(outcome);
    }

    @Test
    void nothingIsSaidUntilTheServerIsBack() {
        loseTheAnswer(SignInIntent.toSignIn(null));
        answer(Network.UNREACHABLE, "");
        answer(Network.UNREACHABLE, "");
        answer(200, session("rosa", false));
        assertThat(heard).containsExactly("in doubt", "in doubt", "succeeded rosa");
    }

    @ParameterizedTest
    @CsvSource({"401, sign_in_failed", "409, other_account", "503, provider_unavailable"})
    void theRefusalOfAFirstTryStands(int status, String code) {
        send(SignInIntent.toSignIn(GUEST));
        answer(status, "{\"code\": \"" + code + "\"}");
        assertThat(heard).containsExactly("failed " + code);
        assertThat(fake.calls).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"true, made rosa", "false, succeeded rosa"})
    void theAnswerTellsWhetherAnAccountWasMade(boolean made, String outcome) {
        send(SignInIntent.toSignIn(null));
        answer(200, "{\"player\": {\"id\": \"rosa\"}, \"newAccount\": " + made + "}");
        assertThat(heard).containsExactly(outcome);
    }

    @Override
    public boolean stillInDoubt() {
        return heard.add("in doubt");
    }

    @Override
    public void succeeded(Account player, boolean newAccount) {
        heard.add((newAccount ? "made " : "succeeded ") + player.id());
    }

    @Override
    public void failed(ApiResponse<?> failure) {
        heard.add("failed " + failure.code());
    }

    private void loseTheAnswer(SignInIntent intent) {
        send(intent);
        answer(Network.UNREACHABLE, "");
        answer(401, USED_UP);
    }

    private void send(SignInIntent intent) {
        new SignInSender(new PlayerApi(fake.platform()), fake, intent, this)
                .send(AuthRoutes.signInByPasskey(new PasskeySignature()));
    }

    private void answer(int status, String body) {
        fake.calls.remove().answer(status, body);
        fake.pass(60);
    }

    private static String session(String id, boolean guest) {
        return "{\"player\": {\"id\": \"%s\", \"guest\": %s}}".formatted(id, guest);
    }
}
