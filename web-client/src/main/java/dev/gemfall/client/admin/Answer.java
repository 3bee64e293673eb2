package dev.gemfall.client.admin;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Network;
import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** The server's answer, or the lack of one. Its {@code etag} is ready for {@link Call#ifMatch}. */
public record Answer(int status, Doc body, String etag) {
    public boolean isOk() {
        return status >= 200 && status < 300;
    }

    public String code() {
        return status == Network.UNREACHABLE ? "offline" : body.text("code");
    }

    /** What went wrong, as a sentence. */
    public String detail() {
        if (status == Network.UNREACHABLE) {
            return "The server is not answering. Check the connection and try again; your edits are still here.";
        }
        return body.text("detail").isEmpty() ? "The server answered with status " + status + "." : body.text("detail");
    }

    public List<Fault> faults() {
        return Findings.read(body.children("faults"));
    }
}
