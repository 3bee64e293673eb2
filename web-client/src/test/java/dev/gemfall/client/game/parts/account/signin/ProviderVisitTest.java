package dev.gemfall.client.game.parts.account.signin;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import dev.gemfall.client.shared.api.model.Profile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProviderVisitTest {
    @ParameterizedTest
    @CsvSource({"'', /, true", "ivy, /account/sign-in, true", "ivy, /account/register, false"})
    void onlyAGuestWhoCameToRegisterExpectsNoAccount(String guest, String from, boolean expects) {
        var intent = SignInIntent.toSignIn(
                guest.isEmpty() ? null : new Profile().id(guest).guest(true));
        assertThat(new ProviderVisit("google", "secret", from, intent).expectsAnAccount())
                .isEqualTo(expects);
    }

    @Test
    void itComesBackAsItWasKeptAndOnlyOnce() {
        FakePlatform storage = new FakePlatform();
        var visit = new ProviderVisit(
                "google", "secret", "/account/add-google", SignInIntent.toAdd(new Profile().id("ivy"), 2));
        visit.keepIn(storage);
        assertThat(ProviderVisit.takeFrom(storage)).isEqualTo(visit);
        assertThat(storage.stored).isEmpty();
        assertThat(ProviderVisit.takeFrom(storage)).isNull();
    }
}
