package dev.gemfall.server.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.TestServer;
import java.net.http.HttpRequest.BodyPublishers;

/** A dry run of an import goes as far as the database, and never fails on the server's side. */
record ExportTarget(TestServer server) implements Target {
    @Override
    public void take(byte[] file) {
        Answer answer = server.admin().send("POST", "admin/imports?dryRun=true", BodyPublishers.ofByteArray(file));
        assertThat(answer.status()).as(answer.response().body()).isLessThan(500);
    }
}
