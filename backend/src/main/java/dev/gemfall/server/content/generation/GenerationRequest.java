package dev.gemfall.server.content.generation;

import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/** The keys of an order, for the API's description. {@link GenerationOrder} checks their values. */
record GenerationRequest(
        @Schema(
                description = "How many levels; 1 if left out",
                example = "50",
                minimum = "1",
                maximum = "" + GenerationOrder.MOST_LEVELS)
        @Nullable
        Integer count,

        @Schema(description = "How often the greedy bot is to win each", example = "0.6") @NotNull
        Double winRate,

        @Schema(description = "Tile words, `teleports` and `separators`, all of which each level uses") @Nullable
        List<String> things,

        @Schema(description = "The same order with the same seed gives the same levels; 0 if left out") @Nullable
        Integer seed,

        @Schema(example = "9") @Nullable Integer columns,
        @Schema(example = "9") @Nullable Integer rows,
        @Schema(example = "mirror") @Nullable String symmetry,
        @Schema(example = "5") @Nullable Integer colours,
        @Schema(example = "25") @Nullable Integer moves,

        @Schema(description = "A begun level, of which all that is painted or set stays") @Nullable
        Map<String, Object> finish,

        @Schema(description = "A level that is to get this win rate, and keep its look") @Nullable
        Map<String, Object> retune) {

    /** Throws a {@link Problem} with every fault. */
    GenerationOrder read(JsonMapper json) {
        Map<String, Object> tree = json.readerForMapOf(Object.class).readValue(json.writeValueAsString(this));
        tree.values().removeIf(Objects::isNull);
        try {
            return GenerationOrder.read(tree);
        } catch (BadDocument bad) {
            throw Problem.of(ErrorCode.BAD_ORDER, bad);
        }
    }
}
