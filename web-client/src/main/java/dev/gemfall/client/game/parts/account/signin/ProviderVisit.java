package dev.gemfall.client.game.parts.account.signin;

import dev.gemfall.client.game.shell.AbandonedSignIn;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sign-in for which the tab has gone to a provider's site.
 *
 * @param attempt the server's secret, without which a result is of no use
 * @param from the route at which the player was
 */
record ProviderVisit(String provider, String attempt, String from, SignInIntent intent) {
    private static final String KEY = AbandonedSignIn.KEY;

    /** Whether the player said that they have an account, as a visitor always has. */
    boolean expectsAnAccount() {
        return intent.player().isEmpty() || from.equals(Route.account("sign-in").path());
    }

    void keepIn(Storage storage) {
        storage.put(KEY + "id", provider);
        storage.put(KEY + "attempt", attempt);
        storage.put(KEY + "from", from);
        storage.put(KEY + "purpose", intent.purpose().name());
        storage.put(KEY + "player", intent.player());
        storage.put(KEY + "guest", String.valueOf(intent.guest()));
        storage.put(KEY + "ways", String.valueOf(intent.ways()));
    }

    /** Gives the one that was kept, if any, and forgets it. */
    static @Nullable ProviderVisit takeFrom(Storage storage) {
        String name = take(storage, "purpose");
        SignInIntent.Purpose purpose = Lists.first(
                List.of(SignInIntent.Purpose.values()), each -> each.name().equals(name));
        if (purpose == null) {
            return null;
        }
        var intent = new SignInIntent(
                purpose,
                take(storage, "player"),
                take(storage, "guest").equals("true"),
                Numbers.parse(take(storage, "ways")));
        return new ProviderVisit(take(storage, "id"), take(storage, "attempt"), take(storage, "from"), intent);
    }

    private static String take(Storage storage, String field) {
        String value = storage.get(KEY + field);
        storage.remove(KEY + field);
        return Objects.requireNonNullElse(value, "");
    }
}
