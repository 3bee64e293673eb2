package dev.gemfall.server.web;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import java.util.List;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;

/** A refusal, answered as an RFC 9457 problem. Its {@code code} is stable; docs/api.md lists them all. */
public final class Problem extends ErrorResponseException {
    public Problem(HttpStatusCode status, String code, String detail) {
        super(status, ProblemDetail.forStatusAndDetail(status, detail), null);
        with("code", code);
    }

    public static Problem notFound(String code, String detail) {
        return new Problem(HttpStatus.NOT_FOUND, code, detail);
    }

    public static Problem unprocessable(String code, String detail) {
        return new Problem(HttpStatus.UNPROCESSABLE_CONTENT, code, detail);
    }

    /** The request is JSON, but a field or parameter is missing or wrong. */
    public static Problem invalid(List<Fault> faults) {
        return new Problem(
                        HttpStatus.BAD_REQUEST, "invalid_request", String.valueOf(new BadDocument(faults).getMessage()))
                .with("faults", faults);
    }

    public static Problem tooLarge(int limit) {
        return new Problem(HttpStatus.CONTENT_TOO_LARGE, "too_large", "The limit is " + limit + " bytes.");
    }

    public Problem with(String field, Object value) {
        getBody().setProperty(field, value);
        return this;
    }

    public Problem retryAfter(long seconds) {
        getHeaders().set(HttpHeaders.RETRY_AFTER, Long.toString(seconds));
        return with("retryAfter", seconds);
    }
}
