package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.SignInMethod;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A registered player's ways to sign in. */
record SignInWays(List<SignInMethod> all) {
    static final String PASSWORD = "password";

    /** Fetches them while the panel says that it is loading, and offers another try if that fails. */
    static void load(PartContext context, Consumer<SignInWays> then) {
        Element retry = context.holder().find(".waiting .button");
        Element note = context.holder().find(".waiting p");
        Runnable fetch = () -> {
            retry.setHidden(true);
            note.setText(context.ui().text("list.loading"));
            context.api()
                    .fetch(
                            AccountRoutes.listSignInMethods(),
                            reply -> reply.ifOkOrElse(ways -> then.accept(new SignInWays(ways.items())), () -> {
                                note.setText(context.describe(reply));
                                retry.setHidden(false);
                            }));
        };
        context.ui().onClick(retry, fetch);
        fetch.run();
    }

    static String nameOf(Ui ui, SignInMethod way) {
        String label = Objects.requireNonNullElse(way.label(), "");
        return way.kind().equals("provider") ? label : ui.text("ways." + way.kind(), label);
    }

    @Nullable
    SignInMethod withId(String id) {
        return Lists.first(all, way -> way.id().equals(id));
    }

    boolean hasPassword() {
        return withId(PASSWORD) != null;
    }

    List<SignInMethod> usable() {
        return Lists.filter(all, SignInMethod::usable);
    }

    /** Whether they could sign in without the one with this id. */
    boolean hasOtherThan(String id) {
        return Lists.any(all, way -> way.usable() && !way.id().equals(id));
    }
}
