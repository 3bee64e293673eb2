package dev.gemfall.server.core.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(TestServer.Extension.class)
class WebTest {
    private final Client stranger;

    WebTest(TestServer server) {
        stranger = server.stranger();
    }

    @Test
    void thePageHasAStrictPolicyAndIsRevalidated() {
        assertThat(stranger.get("/").header("Content-Security-Policy"))
                .contains("default-src 'none'", "script-src 'self';")
                .doesNotContain("unsafe");

        Answer script = stranger.get("/gemfall.js");
        assertThat(script.header("Cache-Control")).isEqualTo("no-cache");
        assertThat(stranger.with("If-None-Match", script.header("ETag"))
                        .get("/gemfall.js")
                        .status())
                .isEqualTo(304);
        assertThat(stranger.with("Accept-Encoding", "gzip").get("/gemfall.js").header("Content-Encoding"))
                .isEqualTo("gzip");
    }

    @Test
    void healthAndTheApiDescriptionAreOpenAndNothingElseOfTheActuator() {
        assertThat(stranger.get("/actuator/health").ok().get("status").asString())
                .isEqualTo("UP");
        assertThat(stranger.get("/v3/api-docs").ok().get("paths").propertyNames())
                .contains("/api/v1/games/{id}/inputs", "/api/v1/me/ledger");
        stranger.get("/actuator/env").problem(404, "not_found");
    }

    @Test
    void whateverIsWrongWithARequestTheAnswerIsAProblem(Client player) {
        player.get("nowhere").problem(404, "not_found");
        player.delete("me").problem(405, "method_not_allowed");
        player.with("Content-Type", "text/plain").postRaw("games", "hello").problem(415, "unsupported_media_type");
        player.with("Accept", "text/html").get("games/" + UUID.randomUUID()).problem(404, "no_such_game");
        player.with("Accept", "text/html").get("me").ok();
        player.get("games/7").problem(400, "invalid_request");
        player.get("levels?limit=201").problem(400, "invalid_request");
        player.get("me/ledger?after=x").problem(400, "invalid_request");
        player.get("levels;a=b").problem(400, "bad_request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"levels", "levels/first-sprouts", "shop"})
    void levelsAndTheShopAreNotSentAgainUntilTheyChange(String route, Client player, TestServer server) {
        Client returning = player.with("If-None-Match", player.get(route).header("ETag"));
        assertThat(returning.get(route).status()).isEqualTo(304);
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.sendAll(game.botInputs());
        server.give(player, "set:sweets", 1);
        assertThat(returning.get(route).status()).isEqualTo(200);
    }
}
