package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Network;
import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** The server's answer, or the lack of one. Its {@code etag} is ready for {@link AdminRequest#ifMatch}. */
public record Answer(int status, JsonValue body, String etag) {
    static Answer of(Json json, Network.Response response) {
        return new Answer(response.status(), new JsonValue(json.parse(response.body())), response.etag());
    }

    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    /** Nothing came from the game's server, though a proxy may have answered in its place. */
    boolean isLost() {
        return status == Network.UNREACHABLE || (status >= 500 && code().isEmpty());
    }

    boolean needsSignIn() {
        return code().equals("not_signed_in") || code().equals("admin_only");
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : body.text("code");
    }

    /** What went wrong, as a sentence. */
    public String detail() {
        if (!body.text("detail").isEmpty()) {
            return body.text("detail");
        }
        return isLost()
                ? "The server is not answering. Check the connection and try again."
                : "The server answered with status " + status + ".";
    }

    public List<Fault> faults() {
        return FaultList.read(body.children("faults"));
    }
}
