package dev.gemfall.server.player.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class FacesTest {
    private static int faceInARoom(Client player) {
        return RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL)
                .started()
                .at("/players/0/face")
                .asInt();
    }

    @Test
    void newPlayersHaveVariousFacesWhichOthersSeeAsTheyDo(TestServer server) {
        Set<Integer> faces = new HashSet<>();
        for (int count = 0; count < 12; count++) {
            Client player = server.stranger().asGuest();
            int face = player.get("me").ok().get("face").asInt();
            assertThat(faceInARoom(player)).isEqualTo(face).isBetween(1, 12);
            faces.add(face);
        }
        assertThat(faces).hasSizeGreaterThan(1);
    }

    @Test
    void aChosenFaceShowsInRanksCupsAndRooms(TestServer server, Client player) {
        int face = player.get("me").ok().get("face").asInt() % 12 + 1;
        player.put("me/face", "{face: " + face + "}").ok();
        try (RemoteCalendar calendar = new RemoteCalendar(server)) {
            String cup =
                    calendar.event("kind: 'cup', prizes: [{upTo: 1, contents: {coins: 5}}], " + calendar.hours(-1, 1));
            String level = RemoteGame.FIRST_LEVEL;
            RemoteGame.startRanked(player, level).playRanked();

            for (String route : List.of("leaderboards/" + level + "/around-me", "events/" + cup + "/standings")) {
                assertThat(player.get(route).ok().get("items").valueStream())
                        .filteredOn(entry -> entry.get("me").asBoolean())
                        .extracting(entry -> entry.get("face").asInt())
                        .containsExactly(face);
            }
        }
        assertThat(faceInARoom(player)).isEqualTo(face);
    }

    @Test
    void thereAreTwelve(Client player) {
        for (String body : List.of("{face: 0}", "{face: 13}", "{}")) {
            player.put("me/face", body).problem(400, "invalid_request");
        }
    }
}
