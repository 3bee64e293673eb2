package dev.gemfall.server.economy.inbox;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a player has won in an event. */
public record Prize(
        UUID player,
        InboxMessage.Kind kind,
        ContentName event,
        @Nullable Integer milestone,
        @Nullable Integer place,
        Contents contents) {
    public static Prize ofQuest(UUID player, ContentName quest, int milestone, Contents contents) {
        return new Prize(player, InboxMessage.Kind.QUEST, quest, milestone, null, contents);
    }

    public static Prize ofCup(UUID player, ContentName cup, int place, Contents contents) {
        return new Prize(player, InboxMessage.Kind.CUP, cup, null, place, contents);
    }

    String text() {
        return place == null
                ? event + ": you reached " + milestone + "."
                : event + ": you finished in place " + place + ".";
    }
}
