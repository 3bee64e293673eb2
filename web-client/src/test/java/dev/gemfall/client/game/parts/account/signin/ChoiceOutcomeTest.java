package dev.gemfall.client.game.parts.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.api.model.AccountChoice;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChoiceOutcomeTest {
    @ParameterizedTest
    @CsvSource({
        "login_not_fresh, true, choice.needsLogin, LOG_IN_AGAIN",
        "login_not_fresh, false, choice.stays.oldLogin, CANCEL",
        "other_has_paid, true, choice.stays.paid, CANCEL",
        "other_is_protected, true, choice.stays.protected, CANCEL",
        "not_confirmed, true, choice.stays.unconfirmed, CANCEL"
    })
    void anAccountThatCannotBeKeptHasItsReason(
            String why, boolean canLogInAgain, String message, ChoiceOutcome.Action action) {
        var choice = new AccountChoice()
                .mayKeepCurrent(false)
                .keepingDeletesOther(true)
                .whyNotCurrent(why);
        assertThat(ChoiceOutcome.ofKeepingCurrent(choice, canLogInAgain))
                .isEqualTo(new ChoiceOutcome(message, action, false));
    }
}
