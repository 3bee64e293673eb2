package dev.gemfall.server.player.passkey;

import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** WebAuthn's own JSON forms, as browsers and phones read and write them, with bytes in base 64 for URLs. */
final class PasskeyJson {
    private static final String BYTES = "3q2-7wEjRWeJq83vASNFZw";

    private PasskeyJson() {}

    record RelyingParty(
            @Schema(example = "gems.example") String id,
            @Schema(example = "gems.example") String name) {}

    record PasskeyUser(
            @Schema(example = BYTES) String id,
            String name,
            @Schema(example = "Rosa") String displayName) {}

    record KeyAlgorithm(
            @Schema(example = "public-key") String type,
            @Schema(example = "-7") long alg) {}

    record KnownPasskey(
            @Schema(example = "public-key") String type,
            @Schema(example = BYTES) String id) {}

    record AuthenticatorSelection(
            @Schema(example = "required") String residentKey,
            @Schema(example = "required") String userVerification) {}

    record CreationOptions(
            @Schema(example = BYTES) String challenge,
            RelyingParty rp,
            PasskeyUser user,
            List<KeyAlgorithm> pubKeyCredParams,
            List<KnownPasskey> excludeCredentials,
            AuthenticatorSelection authenticatorSelection,
            @Schema(example = "600000") int timeout) {}

    record RequestOptions(
            @Schema(example = BYTES) String challenge,
            @Schema(example = "gems.example") String rpId,
            @Schema(example = "required") String userVerification,
            @Schema(example = "600000") int timeout) {}

    record NewPasskey(
            @Schema(description = "Of the options", example = BYTES) @NotNull @Size(max = 200)
            String challenge,

            @Schema(example = BYTES) @NotNull @Size(max = 1400)
            String id,

            @Schema(example = BYTES) @NotNull String clientDataJSON,

            @Schema(example = BYTES) @NotNull @Size(max = 20_000)
            String attestationObject) {}

    record PasskeySignature(
            @Schema(description = "Of the options", example = BYTES) @NotNull @Size(max = 200)
            String challenge,

            @Schema(example = BYTES) @NotNull @Size(max = 1400)
            String id,

            @Schema(example = BYTES) @NotNull String clientDataJSON,
            @Schema(example = BYTES) @NotNull String authenticatorData,
            @Schema(example = BYTES) @NotNull String signature,

            @Schema(
                    description = "With it, a passkey that was removed is refused as `unknown_passkey`",
                    example = BYTES)
            @Size(max = 200)
            @Nullable
            String userHandle) {}

    /** Has the fields that {@code signalCurrentUserDetails} and {@code signalUnknownCredential} take. */
    record PasskeyDetails(
            @Schema(description = "Its id among the ways to sign in", example = "7")
            String method,

            @Schema(example = "gems.example") String rpId,
            @Schema(example = BYTES) String credentialId,
            @Schema(example = BYTES) String userId,
            String name,
            @Schema(example = "Rosa") String displayName) {}

    record OwnPasskeys(List<PasskeyDetails> items) {}
}
