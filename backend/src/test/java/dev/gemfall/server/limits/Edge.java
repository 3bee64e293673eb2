package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import java.util.function.IntFunction;
import tools.jackson.databind.JsonNode;

/** A request that can be made in any size, to try on both sides of a limit. */
record Edge(IntFunction<Answer> request, int status, String code) {
    static Edge ofInvalid(IntFunction<Answer> request) {
        return new Edge(request, 400, "invalid_request");
    }

    static Edge ofTooLarge(IntFunction<Answer> request) {
        return new Edge(request, 413, "too_large");
    }

    /** One more is refused with a problem that names the limit. */
    Edge takesAtMost(int most) {
        return takesAtMost(most, String.valueOf(most));
    }

    Edge takesAtMost(int most, String named) {
        return separates(most, most + 1, named);
    }

    Edge takesAtLeast(int least) {
        return separates(least, least - 1, String.valueOf(least));
    }

    private Edge separates(int taken, int refused, String named) {
        JsonNode problem = request.apply(refused).problem(status, code);
        assertThat(problem.get("detail").asString() + problem.path("faults")).contains(named);
        request.apply(taken).ok();
        return this;
    }
}
