package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.screen.play.OpenedGame;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens one of the player's games: the server's record of it, or in a tunnel what this device has kept. */
final class OpenGameLoader {
    /** A connection that is all but gone takes far longer to fail. */
    private static final double PATIENCE_SECONDS = 4;

    private final App app;
    private final String id;
    private boolean answered;

    OpenGameLoader(App app, String id) {
        this.app = app;
        this.id = id;
    }

    void load() {
        app.later(PATIENCE_SECONDS, () -> {
            if (!answered && app.navigator.isLoading()) {
                openKept();
            }
        });
        app.afterUnsentInputs(() -> app.withSkinInForce(this::fetch), () -> {
            if (!openKept()) {
                app.showUnsent();
            }
        });
    }

    private void fetch() {
        app.server.game(
                id,
                orKept(stored -> withLevel(
                        stored, level -> app.server.me(orKept(me -> open(new OpenedGame(stored, level, me)))))));
    }

    /** A game goes on after its level is retired, and then knows only the level's name. */
    private void withLevel(JsonValue stored, Consumer<JsonValue> then) {
        Consumer<Reply> usual = orKept(then);
        JsonValue retired = new JsonValue(
                TreeBuilder.of("name", stored.child("level").text("name")).build());
        app.server.level(
                stored.text("levelId"),
                reply -> usual.accept(reply.code().equals("no_such_level") ? new Reply(200, retired) : reply));
    }

    private Consumer<Reply> orKept(Consumer<JsonValue> then) {
        Consumer<Reply> usual = app.orTrouble(then);
        return app.navigator.whileHere(reply -> {
            String invitation = app.navigator.invitationInAddress();
            if (!invitation.isEmpty()
                    && List.of("no_such_game", "not_signed_in").contains(reply.code())) {
                app.navigator.replace(Route.join(invitation));
                return;
            }
            if (reply.code().equals("no_such_game")) {
                // It may be the game of whoever was signed in before, which asking who is now puts away.
                app.server.session(session -> {});
            }
            if (!reply.isTemporary() || !openKept()) {
                usual.accept(reply);
            }
        });
    }

    private void open(OpenedGame visit) {
        answered = true;
        // A shared board cannot be played without the server.
        if (visit.stored().flag("open") && !visit.isCoOp()) {
            app.kept.keep(visit.stored(), visit.level(), visit.me());
        } else {
            app.kept.forget(id);
        }
        new GameScreenLoader(app).open(visit);
    }

    /** Tells whether there is such a game. */
    private boolean openKept() {
        OfflineGame kept = app.kept.withId(id);
        OpenedGame visit = kept == null ? null : catchUp(kept);
        if (visit != null) {
            app.navigator.beginLoading();
            app.connection.await();
            new GameScreenLoader(app).open(visit);
        }
        return visit != null;
    }

    /** What the server will say once it has all inputs; null if they do not make a game, as when two tabs differ. */
    private static @Nullable OpenedGame catchUp(OfflineGame kept) {
        Game game = GameScreenLoader.rebuild(kept.stored(), new ArrayList<>());
        if (game == null) {
            return null;
        }
        List<Object> inputs = new ArrayList<>(kept.stored().values("inputs"));
        Map<String, Object> boosters = kept.me().child("boosters").members();
        try {
            for (Object tree : kept.later()) {
                Input input = game.readInput(tree);
                game.play(input);
                inputs.add(tree);
                String spent = input.spends();
                if (spent != null) {
                    boosters.put(spent, Math.max(0, new JsonValue(boosters).whole(spent) - 1));
                }
            }
        } catch (Refusal illegal) {
            return null;
        }
        Map<String, Object> stored = kept.stored().members();
        stored.put("inputs", inputs);
        stored.put("sequence", inputs.size());
        stored.put("state", TreeBuilder.of("hash", game.hash()).build());
        Map<String, Object> me = kept.me().members();
        me.put("boosters", boosters);
        return new OpenedGame(new JsonValue(stored), kept.level(), new JsonValue(me));
    }
}
