package dev.gemfall.server.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.account.Tokens;
import dev.gemfall.server.play.Accepted;
import dev.gemfall.server.play.InputBatch;
import dev.gemfall.server.play.Referee;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.Problems;
import dev.gemfall.server.web.RateLimits;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ConstraintViolationException;
import jakarta.validation.Validator;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Answers each message with one message, in order. docs/api.md describes them. */
@Component
class Protocol {
    private final Referee referee;
    private final Tokens tokens;
    private final RateLimits rateLimits;
    private final JsonMapper json;
    private final Validator validator;

    Protocol(Referee referee, Tokens tokens, RateLimits rateLimits, JsonMapper json, Validator validator) {
        this.tokens = tokens;
        this.referee = referee;
        this.rateLimits = rateLimits;
        this.json = json;
        this.validator = validator;
    }

    private record Envelope(@Nullable String type, @Nullable UUID game) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Answer(
            String type,
            @Nullable UUID game,
            @JsonUnwrapped @Nullable Accepted accepted,
            @Nullable ProblemDetail problem) {}

    String answer(Caller caller, String message) {
        UUID game = null;
        try {
            rateLimits.take(RateLimits.Rate.REQUESTS, caller.id());
            if (tokens.use(caller.token()).isEmpty()) {
                throw Problem.notSignedIn();
            }
            Envelope envelope = json.readValue(message, Envelope.class);
            if (envelope == null || !"inputs".equals(envelope.type())) {
                throw Problem.invalid(List.of(new Fault("type", "must be \"inputs\".")));
            }
            game = envelope.game();
            if (game == null) {
                throw Problem.invalid(List.of(new Fault("game", "must be a game's id.")));
            }
            Accepted accepted = referee.submit(caller.id(), game, valid(json.readValue(message, InputBatch.class)));
            return json.writeValueAsString(new Answer("accepted", game, accepted, null));
        } catch (RuntimeException failure) {
            return json.writeValueAsString(
                    new Answer("refused", game, null, Problems.from(failure).getBody()));
        }
    }

    private InputBatch valid(InputBatch batch) {
        Set<ConstraintViolation<InputBatch>> violations = validator.validate(batch);
        if (!violations.isEmpty()) {
            throw new ConstraintViolationException(violations);
        }
        return batch;
    }
}
