package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.shared.api.model.PasskeyDetails;
import dev.gemfall.client.shared.api.model.SignInMethod;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Passkeys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Keeps the device's list of passkeys in step with the player's account. Nothing waits for it, and a failure is not shown. */
public record DevicePasskeys(PartContext context, Passkeys passkeys) {
    /** Has the device show the player's passkeys under the name that they have now. */
    public void updateNames() {
        list(passkey -> passkeys.rename(context.json().write(passkey.json().members())));
    }

    /** Call it before the account is deleted. Gives what has the device forget its passkeys afterwards. */
    public Runnable prepareToForgetAll() {
        return prepareToForget(passkey -> true);
    }

    /** As {@link #prepareToForgetAll}, for one way to sign in, which need not be a passkey. */
    public Runnable prepareToForget(SignInMethod way) {
        return prepareToForget(passkey -> passkey.method().equals(way.id()));
    }

    private Runnable prepareToForget(Predicate<PasskeyDetails> chosen) {
        List<String> ids = new ArrayList<>();
        list(passkey -> {
            if (chosen.test(passkey)) {
                ids.add(passkey.credentialId());
            }
        });
        return () -> ids.forEach(passkeys::forget);
    }

    private void list(Consumer<PasskeyDetails> each) {
        if (passkeys.areAvailable()) {
            context.api()
                    .fetch(
                            AuthRoutes.listPasskeys(),
                            reply -> reply.body().items().forEach(each));
        }
    }
}
