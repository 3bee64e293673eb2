package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.Confirmation;
import dev.gemfall.client.shared.api.model.NewPasskey;
import dev.gemfall.client.shared.api.model.PasskeySignature;
import dev.gemfall.client.shared.api.model.SignedIn;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Passkeys;
import java.util.function.Consumer;
import java.util.function.Function;

/** Has the device make or show a passkey, and sends the result. */
record PasskeyCeremony(
        PartContext context, PasskeyOptions options, Device device, Function<JsonValue, ApiRequest<SignedIn>> request) {
    /** One of the two ceremonies of {@link Passkeys}. */
    interface Device {
        void ask(String options, Consumer<String> done, Consumer<Passkeys.Failure> failed);
    }

    static PasskeyCeremony toMake(PartContext context, Passkeys passkeys, Confirmation confirmation) {
        return new PasskeyCeremony(
                context,
                optionsFrom(context, AuthRoutes.beginAddingPasskey(confirmation)),
                passkeys::create,
                made -> AuthRoutes.addPasskey(new NewPasskey(made)));
    }

    static PasskeyCeremony toShow(PartContext context, Passkeys passkeys) {
        return new PasskeyCeremony(
                context,
                optionsFrom(context, AuthRoutes.beginPasskeySignIn()),
                passkeys::sign,
                signed -> AuthRoutes.signInByPasskey(new PasskeySignature(signed)));
    }

    private static PasskeyOptions optionsFrom(PartContext context, ApiRequest<?> request) {
        return new PasskeyOptions(context.api(), request, () -> System.currentTimeMillis() / 1000.0);
    }

    void run(SignInFlow flow) {
        options.get(reply -> reply.ifOkOrElse(ready -> ask(ready, flow), () -> flow.failed(reply)));
    }

    private void ask(JsonValue ready, SignInFlow flow) {
        Consumer<String> send = result -> {
            options.useUp();
            JsonValue passkey = context.json().read(result);
            flow.sendPasskey(new PasskeySignature(passkey).id(), request.apply(passkey));
        };
        device.ask(context.json().write(ready.members()), send, failure -> flow.stop(keyOf(failure)));
    }

    private static String keyOf(Passkeys.Failure failure) {
        return switch (failure) {
            case CANCELLED -> "passkey.cancelled";
            case DUPLICATE -> "passkey.duplicate";
            case UNSUPPORTED -> "passkey.unsupported";
        };
    }
}
