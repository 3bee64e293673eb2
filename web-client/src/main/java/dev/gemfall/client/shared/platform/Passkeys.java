package dev.gemfall.client.shared.platform;

import java.util.function.Consumer;

/** The browser's passkeys. Options and results are JSON as the API has it, with bytes in base 64 for URLs. */
public interface Passkeys {
    /** Why a ceremony has given nothing. */
    enum Failure {
        /** The player cancelled, took too long or has no passkey. Browsers do not tell which. */
        CANCELLED,
        /** The device has one of the passkeys that the options exclude. */
        DUPLICATE,
        UNSUPPORTED
    }

    /** False in a browser without them, over plain HTTP, at an IP address and in a frame. */
    boolean areAvailable();

    /** Makes a passkey. */
    void create(String options, Consumer<String> made, Consumer<Failure> failed);

    /** Has a passkey sign the options' challenge. */
    void sign(String options, Consumer<String> signed, Consumer<Failure> failed);

    /** Has the device show a passkey under a new name, if the browser can. Takes an item of {@code GET /me/passkeys}. */
    void rename(String details);

    /** Has the device stop offering a passkey of this host, if the browser can. */
    void forget(String credentialId);
}
