package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.RedeemedCode;
import dev.gemfall.client.shared.api.model.TypedCode;
import dev.gemfall.client.shared.api.routes.EventsRoutes;
import dev.gemfall.client.shared.util.LetterCase;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Sends codes. One whose answer was lost is sent again under the same key, so the player learns what it gave. */
final class CodeSender {
    private final PlayerApi api;
    private final Map<String, String> keysInDoubt = new HashMap<>();

    CodeSender(PlayerApi api) {
        this.api = api;
    }

    void send(String typed, Consumer<ApiResponse<RedeemedCode>> then) {
        String code = LetterCase.lower(typed);
        String key = keysInDoubt.getOrDefault(code, ApiClient.newKey());
        api.write(EventsRoutes.redeemCode(new TypedCode().code(code)), key, reply -> {
            if (reply.isInDoubt()) {
                keysInDoubt.put(code, key);
            } else if (!reply.isTemporary()) {
                keysInDoubt.remove(code);
            }
            then.accept(reply);
        });
    }
}
