package dev.gemfall.server.core.openapi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.Staff;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Each route of the OpenAPI document, so that a new one is covered without anybody remembering to. */
@ExtendWith(TestServer.Extension.class)
class EveryRouteTest {
    private static final Set<String> OPEN = Set.of(
            "becomeGuest",
            "signIn",
            "recover",
            "returnAsGuest",
            "signInByLink",
            "beginPasskeySignIn",
            "signInByPasskey",
            "listProviders",
            "beginProviderSignIn",
            "signInByProvider",
            "showSession",
            "listPages",
            "showPage");

    private static final String SEES_FIGURES = "GET (dashboard|funnel|statistics|experiments).*";
    private static final String LEVELS_AND_ART =
            "(assets|generations|languages|level-list|level-order|levels|list-ratings|ratings|releases|skins|experiments)\\b.*";
    private static final String SEES_CONTENT = "GET (" + LEVELS_AND_ART
            + "|(calendar|events|export|gifts|privacy-statement|settings)\\b.*)|POST page-previews";

    /** What each role may call under {@code /admin}. It is written out here, apart from the routes' annotations. */
    private static final Map<String, List<String>> ALLOWED = Map.of(
            "admin", List.of(".*"),
            "viewer", List.of("GET me", SEES_FIGURES, SEES_CONTENT),
            "designer",
                    List.of(
                            "GET me",
                            SEES_FIGURES,
                            SEES_CONTENT,
                            "\\w+ " + LEVELS_AND_ART,
                            "\\w+ settings.*",
                            "POST (chapters|imports|outcomes|simulations|test-plays|validations)"),
            "support",
                    List.of(
                            "GET (me|allowance|orders.*)",
                            "POST outcomes",
                            "\\w+ (players(?!.*/role)|scores|games|name-reports)\\b.*"),
            "payments", List.of("GET me", "POST (outcomes|orders)", "\\w+ orders/.+"));

    private record Route(String id, String method, String path) {}

    private final TestServer server;
    private final Client owner;
    private final Client other;
    private final RemoteGame game;
    private final List<Route> routes = new ArrayList<>();

    EveryRouteTest(TestServer server, Client owner, Client other) {
        this.server = server;
        this.owner = owner;
        this.other = other;
        game = RemoteGame.start(owner, RemoteGame.FIRST_LEVEL);
        server.stranger()
                .get("/v3/api-docs")
                .ok()
                .get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry((method, operation) -> routes.add(
                        new Route(operation.get("operationId").asString(), method.toUpperCase(Locale.ROOT), path))));
        assertThat(routes).hasSizeGreaterThan(30);
    }

    @TestFactory
    Stream<DynamicTest> withNoTokenOnlySigningInWorks() {
        return each(route -> !OPEN.contains(route.id()), route -> {
            call(server.stranger(), route).problem(401, "not_signed_in");
            call(server.stranger().with("Authorization", "Bearer guess"), route).problem(401, "not_signed_in");
        });
    }

    @TestFactory
    Stream<DynamicTest> aPlayerIsRefusedOnAnAdminsRoute() {
        return each(
                route -> route.path().contains("/admin/"),
                route -> call(owner, route).problem(403, "admin_only"));
    }

    /** A caller who is let through gets as far as the unknown parameter, and so changes nothing. */
    @TestFactory
    Stream<DynamicTest> eachRoleMayCallItsOwnRoutesAndNoOthers() {
        return Staff.ROLES.stream().flatMap(role -> {
            List<Client> callers = List.of(Staff.member(server, role), Staff.key(server, role));
            return each(route -> route.path().contains("/admin/"), route -> {
                String call = route.method() + " " + route.path().replace("/api/v1/admin/", "");
                boolean allowed = ALLOWED.get(role).stream().anyMatch(call::matches);
                for (Client caller : callers) {
                    Answer answer = caller.send(route.method(), path(route) + "?colour=red", Map.of());
                    assertThat(answer.status()).as("%s as %s", call, role).isEqualTo(allowed ? 400 : 403);
                    answer.problem(answer.status(), allowed ? "invalid_request" : "admin_only");
                }
            });
        });
    }

    @TestFactory
    Stream<DynamicTest> supportChangesNoMemberOfTheStaffNorItself() {
        Client support = Staff.member(server, "support");
        List<UUID> staff = List.of(
                support.id(),
                Staff.member(server, "viewer").id(),
                server.admin().id());
        return each(
                route -> route.path().contains("/admin/players/{id}")
                        && !route.path().endsWith("/role")
                        && (!route.method().equals("GET") || route.path().endsWith("/export")),
                route -> staff.forEach(id -> support.send(
                                route.method(), route.path().replace("{id}", id.toString()), Map.of())
                        .problem(403, "is_staff")));
    }

    @TestFactory
    Stream<DynamicTest> aKeyIsNoPlayer() {
        Client key = Staff.key(server, "admin");
        return each(
                route -> !route.path().contains("/admin/") && !OPEN.contains(route.id()),
                route -> call(key, route).problem(403, "players_only"));
    }

    @TestFactory
    Stream<DynamicTest> anAdminsRouteRefusesAnUnknownParameter() {
        return each(
                route -> route.path().contains("/admin/"),
                route -> assertThat(server.admin()
                                .send(route.method(), path(route) + "?colour=red", Map.of())
                                .problem(400, "invalid_request")
                                .at("/faults/0/path")
                                .asString())
                        .isEqualTo("colour"));
    }

    @TestFactory
    Stream<DynamicTest> anotherPlayerNeitherSeesNorChangesWhatIsTheOwners() {
        return each(route -> !route.path().contains("/admin/"), route -> {
            JsonNode before = owner.get("me/export").ok();
            Answer answer = call(server.stranger().asGuest(), route);
            assertThat(answer.status()).isLessThan(500);
            if (route.path().contains("{id}") && !route.path().contains("/levels/")) {
                assertThat(answer.status()).isEqualTo(404);
            }
            assertThat(answer.response().body()).doesNotContain(owner.id().toString(), owner.token());
            assertThat(owner.get("me/export").ok()).isEqualTo(before);
        });
    }

    @TestFactory
    Stream<DynamicTest> noRoutesQueryCountGrowsWithItsAnswer() {
        Client veteran = server.stranger().asGuest();
        String name = veteran.register().at("/player/name").asString();
        server.stranger().signedIn(name, Client.PASSWORD);
        for (Client player : List.of(veteran, other)) {
            for (JsonNode level : player.get("levels?limit=" + (player.equals(veteran) ? 4 : 1))
                    .ok()
                    .get("items")) {
                RemoteGame played = RemoteGame.start(player, level.get("id").asString());
                List<Map<String, Object>> inputs = played.botInputs();
                IntStream.range(0, inputs.size())
                        .forEach(i -> played.send(i, inputs.subList(i, i + 1)).ok());
            }
        }
        Stream.of(veteran, other)
                .forEach(player -> player.get("daily-challenge").ok());
        Stream.of(veteran, other).forEach(Client::lives);
        return each(
                route -> route.method().equals("GET")
                        && !route.path().matches(".*/(admin|events|games|pages|replays|rooms|watch)/.*"),
                route -> {
                    int few = server.statementsFor(
                            () -> other.get(path(route) + "?limit=1").ok());
                    assertThat(server.statementsFor(() ->
                                    veteran.get(path(route) + "?limit=200").ok()))
                            .isEqualTo(few)
                            .isPositive();
                });
    }

    @Test
    void norDoesThatOfAGameWithItsBatches() {
        List<Map<String, Object>> inputs = game.botInputs();
        game.send(0, inputs.subList(0, 1)).ok();
        int few = server.statementsFor(game::current);
        int one = server.statementsFor(() -> game.send(1, inputs.subList(1, 2)).ok());
        IntStream.range(2, 30)
                .forEach(i -> game.send(i, List.of(Map.of("type", "wait"))).ok());
        assertThat(server.statementsFor(() -> game.send(30, Collections.nCopies(100, Map.of("type", "wait")))
                        .ok()))
                .isEqualTo(one);
        assertThat(server.statementsFor(game::current)).isEqualTo(few);
    }

    private Stream<DynamicTest> each(Predicate<Route> which, Consumer<Route> check) {
        return routes.stream()
                .filter(which)
                .map(route -> dynamicTest(route.method() + " " + route.path(), () -> check.accept(route)));
    }

    private Answer call(Client caller, Route route) {
        return caller.with("Idempotency-Key", "key")
                .send(
                        route.method(),
                        path(route),
                        Map.of("sequence", 0, "inputs", game.botInputs(), "on", false, "ranked", false));
    }

    /** Every id in it is of something that is the owner's. */
    private String path(Route route) {
        return route.path()
                .replace(
                        "devices/{id}",
                        "devices/"
                                + (route.path().contains("devices/")
                                        ? owner.get("me/devices").ok().at("/items/0/id")
                                        : ""))
                .replaceAll("(inbox|gifts)/\\{id}", "$1/0")
                .replace("{transaction}", "T-1")
                .replace("{task}", "garden-path")
                .replace("{provider}", "google")
                .replace("{language}", "fr")
                .replace("{code}", "SPRING")
                .replace("{level}", RemoteGame.FIRST_LEVEL)
                .replace("levels/{id}", "levels/" + RemoteGame.FIRST_LEVEL)
                .replace("{id}", game.id())
                .replace("{link}", "0".repeat(32))
                .replace("{board}", "overall")
                .replace("{mode}", "match")
                .replace("{type}", "fruits")
                .replace("{name}", "economy");
    }
}
