package dev.gemfall.server.economy.inbox;

import static dev.gemfall.server.testing.RemoteCalendar.claim;
import static dev.gemfall.server.testing.RemoteCalendar.coinsSentTo;
import static dev.gemfall.server.testing.RemoteCalendar.inboxOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteCalendar;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class GiftsTest {
    private final TestServer server;
    private final Client player;

    @AutoClose
    private final RemoteCalendar calendar;

    GiftsTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        calendar = new RemoteCalendar(server);
    }

    @Test
    void aGiftGoesOnceToThoseWhoArePlayersNow(Client other) {
        Client admin = server.admin().with("Idempotency-Key", RemoteCalendar.newId());
        String gift = "{text: 'Sorry <b>for</b> the break', contents: {coins: 40}}";
        JsonNode sent = admin.post("admin/gifts", gift).ok();
        assertThat(admin.post("admin/gifts", gift).ok()).isEqualTo(sent);
        Client newcomer = server.stranger().asGuest();

        JsonNode message = inboxOf(player).get(0);
        assertThat(message.get("text").asString()).isEqualTo("Sorry <b>for</b> the break");
        AtOnce.times(6, index -> claim(player, message).ok());

        assertThat(player.earned()).isEqualTo(40);
        assertThat(player.get("me/inbox?waiting=true").ok().get("items")).isEmpty();
        assertThat(other.get("me/inbox?waiting=true").ok().get("items")).hasSize(1);
        assertThat(inboxOf(newcomer)).isEmpty();
        claim(newcomer, message).problem(404, "no_such_message");

        admin.delete("admin/gifts/" + sent.get("id")).ok();
        assertThat(coinsSentTo(player)).containsExactly(40);
        claim(other, message).problem(404, "no_such_message");
    }

    @Test
    void aPlannedGiftComesAndGoesOnTimeAndPagesFollowTheTimeOfSending() {
        JsonNode planned = calendar.gift("{text: 'Later', contents: {coins: 2}, " + calendar.hours(1, 2) + "}")
                .ok();
        calendar.gift("{text: 'News'}").ok();
        claim(player, planned).problem(404, "no_such_message");
        Client meanwhile = server.stranger().asGuest();

        server.passTime(Duration.ofMinutes(61));
        assertThat(coinsSentTo(meanwhile)).containsExactly(2);
        JsonNode first = player.get("me/inbox?limit=1").ok();
        assertThat(first.at("/items/0/text").asString()).isEqualTo("Later");
        assertThat(player.get(first.get("next").asString())
                        .ok()
                        .at("/items/0/text")
                        .asString())
                .isEqualTo("News");

        server.passTime(Duration.ofHours(1));
        claim(player, planned).problem(404, "no_such_message");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            contents: {coins: 1}                      | text
            text: 'a', contents: {coins: 1000001}     | contents.coins
            text: 'a', contents: {coins: -1}          | contents.coins
            text: 'a', contents: {hamer: 1}           | contents.hamer
            text: 'a', contents: {'set:nothing': 1}   | contents.set:nothing
            text: 'a', until: '2020-01-01T00:00:00Z'  | until
            """)
    void aBadGiftIsRefusedWithItsPath(String keys, String path) {
        assertThat(calendar.gift("{" + keys + "}").problem(422, "bad_setting").findValues("path"))
                .extracting(JsonNode::asString)
                .containsExactly(path);
    }

    @Test
    void givenLivesComeOnTopOfThoseThatTimeHasBroughtAndAWinKeepsThem() {
        server.give(player, "lives", -5);
        assertThat(player.lives()).isZero();
        server.passTime(Duration.ofHours(3));

        receive("{lives: 2}");

        for (int lives = 7; lives > 4; lives--) {
            RemoteGame won = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
            won.sendAll(won.botInputs());
            player.delete(RemoteGame.start(player, RemoteGame.FIRST_LEVEL).path())
                    .ok();
            assertThat(player.lives()).isEqualTo(lives);
            RemoteGame givenUp = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
            givenUp.playHint();
            player.delete(givenUp.path()).ok();
        }
        assertThat(player.lives()).isEqualTo(4);
    }

    @Test
    void aLifeThatIsGivenDuringAGameDoesNotTakeItsStakesPlace() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        receive("{lives: 1}");

        game.sendAll(game.botInputs());

        assertThat(player.lives()).isEqualTo(6);
    }

    @Test
    void timesOfUnlimitedLivesAddUpAndNoGameTakesALifeMeanwhile() {
        server.give(player, "lives", -5);
        receive("{unlimitedLives: 10}");
        receive("{unlimitedLives: 5}");
        server.passTime(Duration.ofMinutes(14));

        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.sendAll(game.botInputs());
        assertThat(player.lives()).isZero();

        server.passTime(Duration.ofMinutes(1));
        assertThat(player.get("me").ok().get("unlimitedLivesFor").isNull()).isTrue();
        player.post("games", Map.of("level", RemoteGame.FIRST_LEVEL)).problem(409, "out_of_lives");
    }

    private void receive(String contents) {
        claim(
                        player,
                        calendar.gift("{text: 'For you', contents: " + contents + "}")
                                .ok())
                .ok();
    }
}
