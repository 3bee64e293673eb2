package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Account;
import dev.gemfall.client.shared.api.model.Credentials;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Covers the site until an admin has signed in. The page under it stays, so an expired session loses no edits. */
final class SignInOverlay {
    private final ApiClient client;
    private final Theme theme;
    private final Element nameLabel;
    private final List<Runnable> waiting = new ArrayList<>();
    private String adminId = "";

    SignInOverlay(Platform platform, Theme theme, Element nameLabel) {
        this.theme = theme;
        this.nameLabel = nameLabel;
        client = new ApiClient(platform, AdminApi.PATIENCE_SECONDS);
    }

    String adminId() {
        return adminId;
    }

    /** Runs {@code then} once the session is an admin's. {@code note} says why the form is there, if it is needed. */
    void requireAdmin(String note, Runnable then) {
        waiting.add(then);
        if (waiting.size() == 1) {
            client.send(AuthRoutes.showSession(), Map.of(), session -> {
                Account player = session.body().player();
                if (player != null && player.admin()) {
                    admit(player);
                } else {
                    showForm(note, player);
                }
            });
        }
    }

    void signOut(Consumer<ApiResponse<?>> failed) {
        client.send(AuthRoutes.signOut(), Map.of(), response -> {
            if (response.isOk() || response.code().equals("not_signed_in")) {
                theme.page().reload();
            } else {
                failed.accept(response);
            }
        });
    }

    private void showForm(String note, @Nullable Account player) {
        Element overlay = theme.build("gate");
        overlay.find(".note").setText(note);
        explain(overlay, player);
        overlay.find("form").onSubmit(() -> signIn(overlay));
        theme.page().body().append(overlay);
        overlay.showModal(() -> {});
    }

    private void signIn(Element overlay) {
        Element password = overlay.find("[name=password]");
        Credentials credentials = new Credentials()
                .username(overlay.find("[name=username]").value())
                .password(password.value());
        overlay.find(".submit").setAttribute("aria-busy", "true");
        client.send(AuthRoutes.signIn(credentials), Map.of(), response -> {
            Account player = response.body().player();
            overlay.find(".submit").setAttribute("aria-busy", null);
            password.setValue("");
            if (player.admin()) {
                overlay.remove();
                admit(player);
            } else if (response.isOk()) {
                explain(overlay, player);
            } else {
                FaultList.showProblem(overlay.find(".problems"), response);
                password.focus();
            }
        });
    }

    private static void explain(Element overlay, @Nullable Account player) {
        Element place = overlay.find(".problems");
        place.setText("");
        if (player != null) {
            String words = player.guest()
                    ? "This browser plays as a guest. Signing in here ends that: to keep the guest's progress, "
                            + "register in the game first, or use another browser profile."
                    : "You are signed in as " + player.name() + ", who is not an admin. "
                            + "Ask an admin for the role, or sign in as one.";
            FaultList.alert(place, "warn", words);
        }
    }

    private void admit(Account player) {
        List<Runnable> ready = new ArrayList<>(waiting);
        waiting.clear();
        adminId = player.id();
        nameLabel.setText(player.name());
        ready.forEach(Runnable::run);
    }
}
