package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@BrowserTest
class PasskeyIT {
    @Test
    void aGuestKeepsTheirProgressWithOneTapAndChoosesItOnADeviceThatHasItsOwn(
            Browser browser, TestServer server, Client player, Client otherGuest) {
        // Browsers make no passkey for an IP address.
        URI site = URI.create("http://localhost:" + server.address().getPort());
        server.give(player, "coins", 123);
        RemoteGame game = RemoteGame.start(otherGuest, RemoteGame.FIRST_LEVEL);
        game.sendAll(game.botInputs());
        try (Visitor phone = Visitor.onPhone(browser, site).signedInAs(player);
                Visitor tablet = Visitor.onPhone(browser, site).signedInAs(otherGuest)) {
            var onPhone = new VirtualAuthenticator(phone);
            phone.page.navigate("/#/account/register");
            phone.losesAnswers("me/passkeys", 1);
            phone.page.tap(".passkey");
            phone.sees("form .note").containsText(Pattern.compile("You are now Player \\d{8}"));
            String given = player.get("me").ok().get("name").asString();
            assertThat(onPhone.names()).containsExactly(given);
            String name = given.replace("Player", "Rosa");
            phone.page.fill("form input", name);
            phone.page.tap("form .submit");
            phone.sees("dialog").hasCount(0);
            phone.page.waitForCondition(() -> onPhone.names().equals(List.of(name)));

            var onTablet = new VirtualAuthenticator(tablet);
            tablet.page.navigate("/#/account/sign-in");
            tablet.page.tap(".passkey");
            tablet.sees(".progress-note").containsText("Tap again");
            onPhone.copyTo(onTablet);
            tablet.page.tap(".passkey");
            tablet.page.tap(".account-summary.current");
            tablet.sees(".consequence").containsText(name + " is deleted for good");
            tablet.inspect("account-choice");
            tablet.page.tap(".cancel");
            assertThat(tablet.player().id()).isEqualTo(otherGuest.id());

            tablet.page.tap(".passkey");
            tablet.page.tap(".account-summary.other");
            tablet.sees(".consequence").containsText("left behind for good");
            tablet.page.tap(".confirm");
            tablet.sees("main:not([inert]) .coins").hasText(String.valueOf(player.coins()));
            assertThat(tablet.player().id()).isEqualTo(player.id());

            server.setClockBy(Duration.ofMinutes(6));
            tablet.page.navigate("/#/account/delete");
            tablet.page.tap(".submit");
            tablet.page.tap(".passkey");
            tablet.sees(".notice").hasText("Your account is deleted.");
            player.get("me").problem(401, "not_signed_in");
            tablet.page.waitForCondition(() -> onTablet.names().isEmpty());

            phone.page.navigate("/#/account/sign-in");
            phone.page.reload();
            phone.page.tap(".passkey");
            phone.sees(".progress-note").containsText("has been removed");
            phone.page.waitForCondition(() -> onPhone.names().isEmpty());
        }
    }
}
