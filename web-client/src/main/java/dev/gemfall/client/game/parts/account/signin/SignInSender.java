package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.SignedIn;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Timers;
import java.util.function.Consumer;

/**
 * Sends the last request of a sign-in. It works only once, so the refusal of a second try does not say what became of the
 * first. The account does, and is asked until it answers.
 */
record SignInSender(PlayerApi api, Timers timers, SignInIntent intent, Listener listener) {
    private static final double SECONDS_BETWEEN_CHECKS = 3;

    interface Listener {
        /** It is not known yet what has happened. Tells whether to go on asking. */
        boolean stillInDoubt();

        /** {@code newAccount} is true only if the answer has come, and says so. */
        void succeeded(Account player, boolean newAccount);

        /** It has not happened. */
        void failed(ApiResponse<?> failure);
    }

    void send(ApiRequest<SignedIn> request) {
        api.fetch(request, first -> {
            if (first.code().equals("provider_unavailable")) {
                listener.failed(first);
            } else if (first.isUnanswered() || first.isOverloaded()) {
                api.write(request, last -> answered(last.withRepeated(last.repeated() || first.isUnanswered())));
            } else {
                answered(first);
            }
        });
    }

    private void answered(ApiResponse<SignedIn> reply) {
        if (reply.isOk()) {
            listener.succeeded(reply.body().player(), reply.body().newAccount());
        } else if (reply.isInDoubt() || (reply.repeated() && reply.code().equals("sign_in_failed"))) {
            findOut(reply.withRepeated(false));
        } else {
            listener.failed(reply);
        }
    }

    private void findOut(ApiResponse<?> failure) {
        read(AuthRoutes.showSession(), failure, session -> {
            Account now = session.player();
            if (now == null) {
                listener.failed(failure);
            } else if (intent.hasSwitchedTo(now) || intent.hasRegistered(now)) {
                listener.succeeded(now, false);
            } else if (intent.purpose() == SignInIntent.Purpose.ADD) {
                findOutIfAdded(now, failure);
            } else {
                listener.failed(failure);
            }
        });
    }

    private void findOutIfAdded(Account player, ApiResponse<?> failure) {
        read(AccountRoutes.listSignInMethods(), failure, ways -> {
            if (ways.items().size() > intent.ways()) {
                listener.succeeded(player, false);
            } else {
                listener.failed(failure);
            }
        });
    }

    private <T> void read(ApiRequest<T> state, ApiResponse<?> failure, Consumer<T> then) {
        api.fetch(state, reply -> {
            if (!reply.isTemporary()) {
                reply.ifOkOrElse(then, () -> listener.failed(failure));
            } else if (listener.stillInDoubt()) {
                timers.after(SECONDS_BETWEEN_CHECKS, () -> read(state, failure, then));
            }
        });
    }
}
