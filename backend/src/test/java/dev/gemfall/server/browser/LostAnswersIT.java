package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** After a lost answer a screen finds out what happened before it says anything. */
@BrowserTest
class LostAnswersIT {
    private static final Pattern CODE = Pattern.compile("(\\w{5}-){3}\\w{5}");

    private final Client player;
    private final Visitor visitor;

    LostAnswersIT(Browser browser, TestServer server, Client player) {
        this.player = player;
        server.addLevel(player, RemoteLevel.EASY);
        server.give(player, "coins", 250);
        visitor = Visitor.onPhone(browser, server.address()).signedInAs(player);
    }

    @AfterEach
    void leave() {
        visitor.close();
    }

    @Test
    void eachPurchaseHappensOnce() {
        visitor.page.navigate("/#/shop");
        visitor.losesAnswers("purchases", 3);
        visitor.page.tap("[data-item=hammer] .buy");
        visitor.sees(".shop .status").containsText("may or may not");
        visitor.inspect("shop-without-an-answer");
        visitor.page.tap(".shop .retry");
        visitor.sees(".shop .coins").hasText("300");
        visitor.sees(".shop .status").hasText("Hammer is yours!");

        visitor.losesAnswers("purchases", 1);
        visitor.page.tap("[data-item=hammer] .buy");

        visitor.sees(".shop .coins").hasText("150");
        assertThat(player.stock("hammer")).isEqualTo(5);
    }

    @Test
    void anAccountIsMadeRecoveredChangedAndDeleted() {
        String name = "Iris " + player.id().toString().substring(0, 8);
        submit("register", "auth/register", Map.of("username", name, "password", Client.PASSWORD));
        String code = readCode();
        visitor.page.tap(".to-account");
        visitor.losesAnswers("auth/logout", 1);
        visitor.page.tap(".sign-out");
        visitor.sees(".title .play").isVisible();
        visitor.page.navigate("/#/play/" + UUID.randomUUID());
        visitor.sees(".trouble p").containsText("only for its player");
        visitor.page.tap(".trouble .button >> nth=0");
        visitor.sees(".title .play").isVisible();

        submit(
                "recover",
                "auth/recover",
                Map.of("username", name, "recoveryCode", code, "newPassword", "a second password"));
        assertThat(readCode()).isNotEqualTo(code);

        submit("password", "me/password", Map.of("password", "a second password", "newPassword", "a third password"));
        visitor.sees(".notice").hasText("Your password is changed.");
        visitor.sees("main:not([inert]) .map").isVisible();

        submit("delete", "me/deletion", Map.of("password", "a third password"));
        visitor.sees(".notice").hasText("Your account is deleted.");
    }

    @Test
    void aMissedRecoveryCodeIsPointedOutAfterAReload() {
        visitor.page.navigate("/#/account/register");
        visitor.losesAnswers("auth/register", 3);
        visitor.page.fill("[name=username]", "Ivy " + player.id().toString().substring(0, 8));
        visitor.page.fill("[name=password]", Client.PASSWORD);
        visitor.page.tap(".submit");
        visitor.sees("form .status").containsText("may or may not");

        visitor.page.reload();
        visitor.sees("dialog .small").containsText("missed your recovery code");
        visitor.inspect("missed-code");
        visitor.page.tap(".new-code");
        visitor.sees("[name=password]").isVisible();
        visitor.page.navigate("/#/map");
        visitor.page.reload();
        visitor.page.tap(".new-code");
        visitor.page.fill("[name=password]", Client.PASSWORD);
        visitor.page.tap(".submit");
        readCode();
        visitor.sees("dialog").hasCount(0);
    }

    @Test
    void aCodeThatAnotherPlayerMayHaveMissedIsNotThisOnes() {
        player.register();
        visitor.page.navigate("/#/map");
        visitor.page.evaluate("localStorage.setItem('gemfall.code-owed', 'Somebody else')");
        visitor.page.reload();

        visitor.sees("main:not([inert]) .lives").isVisible();
        visitor.sees("dialog").hasCount(0);
    }

    private void submit(String form, String route, Map<String, String> fields) {
        visitor.page.navigate("/#/account/" + form);
        visitor.losesAnswers(route, 1);
        fields.forEach((name, value) -> visitor.page.fill("[name=" + name + "]", value));
        visitor.page.tap(".submit");
    }

    private String readCode() {
        visitor.sees("main:not([inert]) code").hasText(CODE);
        String code = visitor.page.textContent("code");
        visitor.page.tap(".done");
        return code;
    }
}
