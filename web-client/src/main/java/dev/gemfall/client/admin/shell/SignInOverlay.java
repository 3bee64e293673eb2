package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Covers the site until an admin has signed in. The page under it stays, so an expired session loses no edits. */
final class SignInOverlay {
    private static final String AUTH = "api/v1/auth/";

    private final Platform platform;
    private final Consumer<JsonValue> admitted;
    private final List<Runnable> waiting = new ArrayList<>();

    SignInOverlay(Platform platform, Consumer<JsonValue> admitted) {
        this.platform = platform;
        this.admitted = admitted;
    }

    /** Runs {@code then} once the session is an admin's. {@code note} says why the form is there, if it is needed. */
    void pass(Theme theme, String note, Runnable then) {
        waiting.add(then);
        if (waiting.size() == 1) {
            AdminApi.send(platform, "GET", AUTH + "session", null, session -> {
                JsonValue player = session.body().child("player");
                if (player.flag("admin")) {
                    admit(player);
                } else {
                    ask(theme, note, player);
                }
            });
        }
    }

    void signOut(Consumer<Answer> failed) {
        AdminApi.send(platform, "POST", AUTH + "logout", null, answer -> {
            if (answer.isOk() || answer.code().equals("not_signed_in")) {
                platform.page().reload();
            } else {
                failed.accept(answer);
            }
        });
    }

    private void ask(Theme theme, String note, JsonValue player) {
        Element gate = theme.build("gate");
        gate.find(".note").setText(note);
        explain(gate, player);
        gate.find("form").onSubmit(() -> signIn(gate));
        platform.page().body().append(gate);
        gate.showModal(() -> {});
    }

    private void signIn(Element gate) {
        Element password = gate.find("[name=password]");
        Map<String, Object> credentials = TreeBuilder.of(
                        "username", gate.find("[name=username]").value())
                .and("password", password.value())
                .build();
        gate.find(".submit").setAttribute("aria-busy", "true");
        AdminApi.send(platform, "POST", AUTH + "login", credentials, answer -> {
            JsonValue player = answer.body().child("player");
            gate.find(".submit").setAttribute("aria-busy", null);
            password.setValue("");
            if (player.flag("admin")) {
                gate.remove();
                admit(player);
            } else if (answer.isOk()) {
                explain(gate, player);
            } else {
                FaultList.showProblem(gate.find(".problems"), answer);
                password.focus();
            }
        });
    }

    private static void explain(Element gate, JsonValue player) {
        Element place = gate.find(".problems");
        place.setText("");
        if (player.exists()) {
            String words = player.flag("guest")
                    ? "This browser plays as a guest. Signing in here ends that: to keep the guest's progress, "
                            + "register in the game first, or use another browser profile."
                    : "You are signed in as " + player.text("name") + ", who is not an admin. "
                            + "Ask an admin for the role, or sign in as one.";
            FaultList.alert(place, "warn", words);
        }
    }

    private void admit(JsonValue player) {
        List<Runnable> ready = new ArrayList<>(waiting);
        waiting.clear();
        admitted.accept(player);
        ready.forEach(Runnable::run);
    }
}
