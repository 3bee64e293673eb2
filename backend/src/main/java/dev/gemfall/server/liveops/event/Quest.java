package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Counts something in a player's games, and gives a prize at each milestone. */
public record Quest(
        @Schema(
                description =
                        "`wins`, `stars`, `gems`, `bonuses`, `merges`, a gem's colour from `0` to `6`, or a goal word",
                example = "wins")
        String counts,

        List<Milestone> milestones)
        implements EventTerms {
    static final String KIND = "quest";
    static final String LIST = "milestones";
    public static final String WINS = "wins";
    public static final String STARS = "stars";

    private static final List<String> COUNTERS = Stream.concat(
                    Stream.of(WINS, STARS), Stream.of(Mode.values()).flatMap(mode -> mode.counters().stream()))
            .toList();

    public record Milestone(@Schema(example = "5") int at, Contents contents) {}

    static Quest read(FieldReader fields) {
        fields.require("counts");
        String counts =
                fields.raw("counts") instanceof Integer colour ? colour.toString() : fields.text("counts", WINS);
        if (!COUNTERS.contains(counts)) {
            fields.fault(
                    "counts",
                    "No game counts " + SpellingHints.quote(counts) + ". A quest can count "
                            + String.join(", ", COUNTERS) + ".");
        }
        List<Milestone> milestones = new ArrayList<>();
        int last = 0;
        for (FieldReader entry : EventTerms.readPrizeList(fields, LIST)) {
            entry.require("at");
            int at = entry.whole("at", last + 1, 1, LedgerAssets.LARGEST_AMOUNT);
            if (at <= last) {
                entry.fault("at", "Must be more than the milestone before, which is at " + last + ".");
            }
            milestones.add(new Milestone(at, Contents.readPrize(entry)));
            entry.refuseUnknownKeys();
            last = at;
        }
        return new Quest(counts, List.copyOf(milestones));
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<Contents> contents() {
        return milestones.stream().map(Milestone::contents).toList();
    }
}
