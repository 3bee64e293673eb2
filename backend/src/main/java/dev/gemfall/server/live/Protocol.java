package dev.gemfall.server.live;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.server.account.Tokens;
import dev.gemfall.server.database.Counts;
import dev.gemfall.server.database.Daemons;
import dev.gemfall.server.play.Accepted;
import dev.gemfall.server.play.FastLane;
import dev.gemfall.server.play.InputBatch;
import dev.gemfall.server.play.Referee;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.Problems;
import dev.gemfall.server.web.RateLimits;
import dev.gemfall.server.web.Workers;
import jakarta.validation.ConstraintViolation;
import jakarta.validation.ConstraintViolationException;
import jakarta.validation.Validator;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ProblemDetail;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Answers each message with one message, in order. docs/websocket.md describes them. */
@Component
class Protocol implements AutoCloseable {
    private static final String OK = "{\"type\":\"ok\"}";

    /** No board has a column or a row beyond this. */
    private static final int LAST_CELL = 15;

    private static final int DETOUR_THREADS = 4;
    private static final int MOST_ON_THE_DETOUR = 2000;

    /** For batches that the fast lane hands back. The workers will not do: all may be waiting for just these answers. */
    private final ExecutorService detour = new ThreadPoolExecutor(
            DETOUR_THREADS,
            DETOUR_THREADS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(MOST_ON_THE_DETOUR),
            Daemons.named("detour-"),
            (work, full) -> {
                throw Workers.overloaded();
            });

    private final Referee referee;
    private final Audiences audiences;
    private final Signals signals;
    private final Tokens tokens;
    private final RateLimits rateLimits;
    private final JsonMapper json;
    private final Validator validator;
    private final FastLane fastLane;
    private final Workers workers;
    private final Counts counts;

    Protocol(
            Referee referee,
            Audiences audiences,
            Signals signals,
            Tokens tokens,
            RateLimits rateLimits,
            JsonMapper json,
            Validator validator,
            FastLane fastLane,
            Workers workers,
            Counts counts) {
        this.referee = referee;
        this.audiences = audiences;
        this.signals = signals;
        this.tokens = tokens;
        this.rateLimits = rateLimits;
        this.json = json;
        this.validator = validator;
        this.fastLane = fastLane;
        this.workers = workers;
        this.counts = counts;
    }

    private record Envelope(@Nullable String type, @Nullable UUID game) {}

    private record Follow(
            @NotNull UUID game,
            @Nullable String link,
            @NotNull @PositiveOrZero Integer sequence) {}

    private record Point(
            @Size(min = 2, max = 2) @Nullable List<@NotNull @PositiveOrZero @Max(LAST_CELL) Integer> picked,
            @Size(min = 2, max = 2) @Nullable List<@NotNull @PositiveOrZero @Max(LAST_CELL) Integer> cursor) {}

    private record Pointer(
            String type, UUID game, int seat, @JsonUnwrapped Point point) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Answer(
            String type,
            @Nullable UUID game,
            @JsonUnwrapped @Nullable Accepted accepted,
            @Nullable ProblemDetail problem) {}

    /** The answer never fails, and is there at once unless it waits for a commit. */
    CompletableFuture<String> answer(Connection connection, String message) {
        UUID game = null;
        try {
            admit(connection);
            Envelope envelope =
                    Objects.requireNonNullElse(json.readValue(message, Envelope.class), new Envelope(null, null));
            game = envelope.game();
            if (Objects.equals(envelope.type(), "inputs")) {
                return play(connection, game, message);
            }
            checkToken(connection);
            obey(connection, envelope, message);
            return CompletableFuture.completedFuture(OK);
        } catch (RuntimeException failure) {
            return CompletableFuture.completedFuture(refusal(game, failure));
        }
    }

    @Override
    public void close() {
        detour.shutdown();
    }

    private void admit(Connection connection) {
        try {
            rateLimits.take(RateLimits.Rate.REQUESTS, connection.caller.id());
        } catch (Problem tooMany) {
            try {
                rateLimits.take(RateLimits.Rate.EXCESS, connection.id());
            } catch (Problem flood) {
                connection.expel("Flooding");
            }
            throw tooMany;
        }
        workers.refuseIfLate();
    }

    private void checkToken(Connection connection) {
        if (tokens.use(connection.caller.token()).isEmpty()) {
            audiences.unfollow(connection);
            throw Problem.notSignedIn();
        }
    }

    private void obey(Connection connection, Envelope envelope, String message) {
        switch (String.valueOf(envelope.type())) {
            case "follow" -> {
                Follow follow = read(message, Follow.class);
                audiences.follow(new Follower(connection, follow.game(), follow.link(), follow.sequence()));
            }
            case "unfollow" -> audiences.unfollow(connection);
            case "pointer" -> point(connection, read(message, Point.class));
            case "ping" -> {}
            default -> throw Problem.invalid("type", "must be one of inputs, follow, unfollow, pointer and ping.");
        }
    }

    private CompletableFuture<String> play(Connection connection, @Nullable UUID game, String message) {
        if (game == null) {
            throw Problem.invalid("game", "must be a game's id.");
        }
        InputBatch batch = read(message, InputBatch.class);
        Supplier<String> byTheReferee = () -> {
            checkToken(connection);
            return acceptance(game, referee.submit(connection.caller.id(), game, batch));
        };
        FastLane.Pending pending =
                fastLane.offer(connection.caller, game, batch).orElse(null);
        if (pending == null) {
            return CompletableFuture.completedFuture(byTheReferee.get());
        }
        String answer = acceptance(game, pending.answer());
        return pending.committed()
                .thenCompose(committed -> committed
                        ? CompletableFuture.completedFuture(answer)
                        : CompletableFuture.supplyAsync(byTheReferee, detour))
                .exceptionally(failure -> refusal(game, Objects.requireNonNullElse(failure.getCause(), failure)));
    }

    private String acceptance(UUID game, Accepted accepted) {
        return json.writeValueAsString(new Answer("accepted", game, accepted, null));
    }

    private String refusal(@Nullable UUID game, Throwable failure) {
        Problem problem = Problems.from(failure);
        counts.add("refusals", 1, "code", problem.code(), "over", "socket");
        return json.writeValueAsString(new Answer("refused", game, null, problem.getBody()));
    }

    private void point(Connection connection, Point point) {
        Follower follower = connection.follower();
        Integer seat = follower == null ? null : audiences.seatOf(follower);
        if (follower == null || seat == null) {
            throw new Problem(ErrorCode.NO_SUCH_GAME, "Only a player can point, after the first update of their game.");
        }
        signals.pointed(
                follower.game, seat, json.writeValueAsString(new Pointer("pointer", follower.game, seat, point)));
    }

    private <T> T read(String message, Class<T> type) {
        T read = json.readValue(message, type);
        Set<ConstraintViolation<T>> violations = validator.validate(read);
        if (!violations.isEmpty()) {
            throw new ConstraintViolationException(violations);
        }
        return read;
    }
}
