package dev.gemfall.server.play;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.shop.OwnedSets;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
class SimulationController {
    private static final int MOST_INPUTS = 2000;

    private final OwnedSets sets;

    SimulationController(OwnedSets sets) {
        this.sets = sets;
    }

    record Simulation(
            @NotNull Object level,
            @Nullable Integer seed,
            @Size(max = MOST_INPUTS) @Nullable List<Object> inputs) {}

    /** The events begin with those of the start. The hint is null once the game is over. */
    record Simulated(
            Map<String, Object> state,
            List<Map<String, Object>> events,
            boolean eventsCut,
            @Nullable Map<String, Object> hint,
            List<Fault> warnings) {}

    @Operation(summary = "Play inputs on any level document, as a practice game that stores nothing")
    @PostMapping(Api.ADMIN + "/simulations")
    @Refuses({ErrorCode.BAD_LEVEL, ErrorCode.TOO_MANY_TICKS})
    Simulated simulate(@Valid @RequestBody Simulation simulation) {
        List<Event> events = new ArrayList<>();
        Level level = Levels.read(simulation.level()).with(sets.freeKit());
        Game game = level.start(Objects.requireNonNullElse(simulation.seed(), 0), Stakes.PRACTICE, events);
        Trial trial = new Trial(game, events, true);
        trial.play(trial.read(Objects.requireNonNullElse(simulation.inputs(), List.of())), 0, MOST_INPUTS);
        Input hint = Hints.next(game);
        return new Simulated(
                game.state(), trial.events(), trial.eventsCut(), hint == null ? null : hint.toTree(), level.warnings());
    }
}
