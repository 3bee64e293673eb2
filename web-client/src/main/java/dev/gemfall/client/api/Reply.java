package dev.gemfall.client.api;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Network;

/** The server's answer, or the lack of one. */
public record Reply(int status, Doc body) {
    static final Reply NONE = new Reply(Network.UNREACHABLE, new Doc(null));

    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Whether the same request may well succeed later. */
    public boolean isTemporary() {
        return status == Network.UNREACHABLE || status >= 500 || status == 429 || body.raw("retryAfter") != null;
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : body.text("code");
    }
}
