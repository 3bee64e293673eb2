package dev.gemfall.client.game.parts;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Json;
import dev.gemfall.client.shared.platform.PartHost;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one view of a part works with. {@code holder} is the element that it fills. */
public record PartContext(Ui ui, PlayerApi api, Json json, PartHost host, Element holder) {
    /** Puts a template's content in place of a panel's waiting note, and gives the panel. */
    public Element fillPanel(String template) {
        Element waiting = holder.find(".waiting");
        ui.build(template).findAll(":scope > *").forEach(child -> child.moveBefore(waiting));
        waiting.remove();
        holder.setClass(template, true);
        holder.find("[autofocus]").focus();
        return holder;
    }

    /** Has each button under an element that has a {@code data-route} go there. */
    public void linkRoutes(Element parent) {
        for (Element button : parent.findAll("[data-route]")) {
            ui.onClick(button, () -> host.go(button.attribute("data-route")));
        }
    }

    /** The player as the client last loaded them; null if nobody is signed in. */
    public @Nullable Profile player() {
        String known = host.player();
        return known.isEmpty() ? null : new Profile(json.read(known));
    }

    /** Hands on the body of a good answer; anything else is a notice. */
    public <T> Consumer<ApiResponse<T>> orNotice(Consumer<T> then) {
        return reply -> reply.ifOkOrElse(then, () -> host.showNotice(describe(reply)));
    }

    /** For a request whose refusal with the code {@code doneAlready} means that there was nothing left to do. */
    public <T> Consumer<ApiResponse<T>> orNotice(String doneAlready, Runnable then) {
        Consumer<ApiResponse<T>> usual = orNotice(ignored -> then.run());
        return reply -> usual.accept(reply.code().equals(doneAlready) ? ApiResponse.ok(reply.body()) : reply);
    }

    /** Loads the player, and has the client show them too. */
    public void loadPlayer(Consumer<ApiResponse<Profile>> then) {
        api.me(me -> {
            if (me.isOk()) {
                host.showPlayer(json.write(me.json().members()));
            }
            then.accept(me);
        });
    }

    /** Shows a failure as a notice. If the player's session has ended, the client then starts over. */
    public void report(ApiResponse<?> failure) {
        host.showNotice(describe(failure));
        if (isSignedOut(failure)) {
            host.signedOut();
        }
    }

    public static boolean isSignedOut(ApiResponse<?> failure) {
        return failure.code().equals("not_signed_in");
    }

    /** Why a request failed, in the player's words. */
    public String describe(ApiResponse<?> failure) {
        return RequestFailures.describe(ui, failure);
    }
}
