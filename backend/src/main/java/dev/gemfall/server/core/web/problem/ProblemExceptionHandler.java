package dev.gemfall.server.core.web.problem;

import dev.gemfall.server.core.process.MetricCounters;
import jakarta.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.context.request.async.AsyncRequestNotUsableException;

/** Answers every failure of a route or a filter with a problem. */
@RestControllerAdvice
record ProblemExceptionHandler(MetricCounters counts) {
    @ExceptionHandler
    @Nullable
    ResponseEntity<ProblemDetail> handle(Exception failure, HttpServletResponse response) {
        if (response.isCommitted() || failure instanceof AsyncRequestNotUsableException) {
            return null;
        }
        Problem problem = ExceptionTranslator.from(failure);
        counts.add("refusals", 1, "code", problem.code(), "over", "http");
        return answer(problem);
    }

    static ResponseEntity<ProblemDetail> answer(Problem problem) {
        return ResponseEntity.status(problem.getStatusCode())
                .headers(problem.getHeaders())
                .contentType(MediaType.APPLICATION_PROBLEM_JSON)
                .body(problem.getBody());
    }
}
