package dev.gemfall.server.liveops.event;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Players in groups score with their ranked wins, and their places pay at the end. */
public record Cup(List<CupPrize> prizes) implements EventTerms {
    static final String KIND = "cup";
    static final String LIST = "prizes";
    public static final int GROUP_SIZE = 50;

    /** {@code at} keeps a place in a small group from paying for one win what it pays in a full one for fifty. */
    public record CupPrize(
            @Schema(description = "The last place that gets it", example = "3")
            int upTo,

            @Schema(description = "The fewest points that get it", example = "10")
            int at,

            Contents contents) {}

    static Cup read(FieldReader fields) {
        List<CupPrize> prizes = new ArrayList<>();
        for (FieldReader entry : EventTerms.readPrizeList(fields, LIST)) {
            entry.require("upTo");
            CupPrize prize = new CupPrize(
                    entry.whole("upTo", GROUP_SIZE, 1, GROUP_SIZE),
                    entry.whole("at", 1, 1, LedgerAssets.LARGEST_AMOUNT),
                    Contents.readPrize(entry));
            if (entry.isSound("upTo", "at")
                    && new Cup(prizes).prizeFor(prize.upTo(), prize.at()).isPresent()) {
                entry.fault(
                        "upTo",
                        "Nobody could get this prize, since an earlier one takes all its places. List the best first.");
            }
            prizes.add(prize);
            entry.refuseUnknownKeys();
        }
        return new Cup(List.copyOf(prizes));
    }

    /** The first in the list whose place and points the player has. */
    public Optional<Contents> prizeFor(int place, int points) {
        return prizes.stream()
                .filter(prize -> place <= prize.upTo() && points >= prize.at())
                .map(CupPrize::contents)
                .findFirst();
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<Contents> contents() {
        return prizes.stream().map(CupPrize::contents).toList();
    }
}
