package dev.gemfall.server.browser;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.List;

/** Chromium's stand-in for a device's passkeys, in one visitor's tab. */
final class VirtualAuthenticator {
    private final CDPSession devTools;
    private final JsonObject identity;

    VirtualAuthenticator(Visitor visitor) {
        devTools = visitor.page.context().newCDPSession(visitor.page);
        devTools.send("WebAuthn.enable");
        identity = devTools.send(
                "WebAuthn.addVirtualAuthenticator", JsonParser.parseString("""
                {"options": {"protocol": "ctap2", "transport": "internal",
                  "hasResidentKey": true, "hasUserVerification": true, "isUserVerified": true}}""").getAsJsonObject());
    }

    /** As a password manager brings passkeys from one device to another. */
    void copyTo(VirtualAuthenticator other) {
        for (JsonElement passkey : passkeys()) {
            JsonObject request = other.identity.deepCopy();
            request.add("credential", passkey);
            other.devTools.send("WebAuthn.addCredential", request);
        }
    }

    /** Under which it has filed its passkeys. */
    List<String> names() {
        return passkeys().stream()
                .map(passkey -> passkey.getAsJsonObject().get("userName").getAsString())
                .toList();
    }

    private List<JsonElement> passkeys() {
        return devTools.send("WebAuthn.getCredentials", identity)
                .getAsJsonArray("credentials")
                .asList();
    }
}
