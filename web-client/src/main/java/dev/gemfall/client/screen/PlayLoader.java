package dev.gemfall.client.screen;

import dev.gemfall.client.api.KeptGame;
import dev.gemfall.client.api.Reply;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.screen.game.Visit;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Opens one of the player's games: the server's record of it, or in a tunnel what this device has kept. */
final class PlayLoader {
    /** A connection that is all but gone takes far longer to fail. */
    private static final double PATIENCE_SECONDS = 4;

    private final App app;
    private final String id;
    private boolean answered;

    PlayLoader(App app, String id) {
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
                orKept(stored ->
                        withLevel(stored, level -> app.server.me(orKept(me -> open(new Visit(stored, level, me)))))));
    }

    /** A game goes on after its level is retired, and then knows only the level's name. */
    private void withLevel(Doc stored, Consumer<Doc> then) {
        Consumer<Reply> usual = orKept(then);
        Doc retired =
                new Doc(Tree.of("name", stored.child("level").text("name")).build());
        app.server.level(
                stored.text("levelId"),
                reply -> usual.accept(reply.code().equals("no_such_level") ? new Reply(200, retired) : reply));
    }

    private Consumer<Reply> orKept(Consumer<Doc> then) {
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

    private void open(Visit visit) {
        answered = true;
        // A shared board cannot be played without the server.
        if (visit.stored().flag("open") && !visit.isCoOp()) {
            app.kept.keep(visit.stored(), visit.level(), visit.me());
        } else {
            app.kept.forget(id);
        }
        new GameLoader(app).open(visit);
    }

    /** Tells whether there is such a game. */
    private boolean openKept() {
        KeptGame kept = app.kept.withId(id);
        Visit visit = kept == null ? null : catchUp(kept);
        if (visit != null) {
            app.navigator.beginLoading();
            app.connection.await();
            new GameLoader(app).open(visit);
        }
        return visit != null;
    }

    /** What the server will say once it has all inputs; null if they do not make a game, as when two tabs differ. */
    private static @Nullable Visit catchUp(KeptGame kept) {
        Game game = GameLoader.rebuild(kept.stored(), new ArrayList<>());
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
                    boosters.put(spent, Math.max(0, new Doc(boosters).whole(spent) - 1));
                }
            }
        } catch (Refusal illegal) {
            return null;
        }
        Map<String, Object> stored = kept.stored().members();
        stored.put("inputs", inputs);
        stored.put("sequence", inputs.size());
        stored.put("state", Tree.of("hash", game.hash()).build());
        Map<String, Object> me = kept.me().members();
        me.put("boosters", boosters);
        return new Visit(new Doc(stored), kept.level(), new Doc(me));
    }
}
