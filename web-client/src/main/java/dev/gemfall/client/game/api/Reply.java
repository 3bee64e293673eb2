package dev.gemfall.client.game.api;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;

/**
 * The server's answer, or the lack of one.
 *
 * @param repeated whether an earlier try got no answer, and so may have taken effect
 */
public record Reply(int status, JsonValue body, boolean repeated) {
    public static final Reply NONE = new Reply(Network.UNREACHABLE, new JsonValue(null));

    public Reply(int status, JsonValue body) {
        this(status, body, false);
    }

    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Whether the same request may well succeed later. */
    public boolean isTemporary() {
        return status == Network.UNREACHABLE || status >= 500 || status == 429 || body.raw("retryAfter") != null;
    }

    /** Whether it is not known if the request has taken effect. */
    public boolean isUnanswered() {
        return status == Network.UNREACHABLE || (status >= 500 && !isOverloaded());
    }

    /** Whether this try or an earlier one may have taken effect unseen. */
    public boolean isInDoubt() {
        return isUnanswered() || (repeated && isTemporary());
    }

    boolean isOverloaded() {
        return code().equals("overloaded");
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : body.text("code");
    }
}
