package dev.gemfall.server.player.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.web.problem.Problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CallbackTest {
    @ParameterizedTest
    @CsvSource({
        "club,  ,                      user_cancelled_authorize, sign_in_cancelled",
        "club,  ,                      temporarily_unavailable,  provider_unavailable",
        "club,  https://id.example,    invalid_scope,            The provider refused: invalid_scope.",
        "club,  ,                      Call 555 0100 now,        The provider refused.",
        "club,  https://other.example, ,                         another provider",
        "other, ,                      ,                         another provider"
    })
    void aRefusalOrAnotherProvidersAnswerGivesNoCode(String provider, String issuer, String error, String expected) {
        Callback callback = Callback.fromResult(new Callback(provider, issuer, "state", "code", error).toResult());

        assertThatThrownBy(() -> callback.codeFor("club", "https://id.example", "state"))
                .isInstanceOf(Problem.class)
                .hasMessageContaining(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "!", "AAAA", "bnVsbA", "W10", "____"})
    void aDamagedResultIsRefused(String result) {
        assertThatThrownBy(() -> Callback.fromResult(result))
                .isInstanceOf(Problem.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void aFormIsDecodedAndAMalformedOneIsEmpty() {
        assertThat(Callback.fromForm("club", "user=%7B%7D&code=a%2Bb+c==&state=s&state=t&iss=https%3A%2F%2Fid.example"))
                .isEqualTo(new Callback("club", "https://id.example", "s", "a+b c==", null));
        assertThat(Callback.fromForm("club", "state=s&code=%z"))
                .isEqualTo(new Callback("club", null, null, null, null));
    }

    @Test
    void aResultIsNeverTooLongToBeSentBack() {
        assertThat(new Callback("club", null, "state", "c".repeat(7000), null).toResult())
                .hasSizeLessThan(Callback.LONGEST_RESULT);
    }
}
