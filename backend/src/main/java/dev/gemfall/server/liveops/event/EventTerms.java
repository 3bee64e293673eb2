package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.economy.wallet.Contents;
import java.util.List;

/** What is particular to one kind of event. */
public sealed interface EventTerms permits Quest, Cup, Sale {
    /** A quest's milestones, or a cup's prizes. */
    int MOST_PRIZES = 20;

    String kind();

    /** What each entry of its list of prizes gives. */
    default List<Contents> contents() {
        return List.of();
    }

    /** Reads the list of what an event gives. */
    static List<FieldReader> readPrizeList(FieldReader event, String key) {
        List<FieldReader> entries = event.objects(key);
        if (event.isSound(key) && (entries.isEmpty() || entries.size() > MOST_PRIZES)) {
            event.fault(key, "Must list 1 to " + MOST_PRIZES + " entries.");
        }
        return entries;
    }
}
