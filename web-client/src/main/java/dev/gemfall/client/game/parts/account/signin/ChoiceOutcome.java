package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.shared.api.model.AccountChoice;
import java.util.Objects;

/**
 * What follows from picking one of two accounts.
 *
 * @param message the key of the words that say so, about the account that is not picked
 * @param loses whether an account is lost for good
 */
record ChoiceOutcome(String message, Action action, boolean loses) {
    enum Action {
        CHOOSE,
        LOG_IN_AGAIN,
        /** The account cannot be kept, and the message says why. */
        CANCEL
    }

    static ChoiceOutcome ofTakingOther(AccountChoice choice) {
        boolean guest = choice.current().guest();
        return new ChoiceOutcome(guest ? "choice.leavesGuest" : "choice.signsOut", Action.CHOOSE, guest);
    }

    static ChoiceOutcome ofKeepingCurrent(AccountChoice choice, boolean canLogInAgain) {
        if (choice.mayKeepCurrent()) {
            boolean deletes = choice.keepingDeletesOther();
            return new ChoiceOutcome(deletes ? "choice.deletes" : "choice.moves", Action.CHOOSE, deletes);
        }
        return switch (Objects.requireNonNull(choice.whyNotCurrent())) {
            case "other_is_protected" -> refused("choice.stays.protected");
            case "other_has_paid" -> refused("choice.stays.paid");
            case "login_not_fresh" ->
                canLogInAgain
                        ? new ChoiceOutcome("choice.needsLogin", Action.LOG_IN_AGAIN, false)
                        : refused("choice.stays.oldLogin");
            default -> refused("choice.stays.unconfirmed");
        };
    }

    private static ChoiceOutcome refused(String message) {
        return new ChoiceOutcome(message, Action.CANCEL, false);
    }
}
