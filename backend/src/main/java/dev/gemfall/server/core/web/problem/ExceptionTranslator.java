package dev.gemfall.server.core.web.problem;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.database.DatabaseOutage;
import jakarta.validation.ConstraintViolationException;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.bind.MethodArgumentNotValidException;
import org.springframework.web.bind.MissingRequestHeaderException;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.json.JsonMapper;

/** Says what went wrong in the API's terms, for HTTP and the WebSocket alike. */
public final class ExceptionTranslator {
    private static final Logger LOG = LoggerFactory.getLogger(ExceptionTranslator.class);

    /** PostgreSQL's refusal of text that it cannot store. */
    private static final String NOT_A_CHARACTER = "22021";

    private static final String WRONG_FORM = "has the wrong form.";

    private ExceptionTranslator() {}

    public static Problem from(Throwable failure) {
        if (failure instanceof Problem problem) {
            return problem;
        }
        if (failure instanceof BadDocument bad) {
            return Problem.of(ErrorCode.BAD_LEVEL, bad);
        }
        if (failure instanceof HttpMessageNotReadableException || failure instanceof JacksonException) {
            return unreadable(failure);
        }
        List<Fault> faults = faultsOf(failure);
        if (!faults.isEmpty()) {
            return Problem.invalid(faults);
        }
        if (failure instanceof ErrorResponse response
                && response.getStatusCode().is4xxClientError()) {
            Problem problem = of(response.getStatusCode(), response.getBody().getDetail());
            problem.getHeaders().addAll(response.getHeaders());
            return problem;
        }
        if (DatabaseOutage.explains(failure)) {
            // One line for each request would flood the log. The metrics count them.
            LOG.debug("The database is not answering", failure);
            String cause = DatabaseOutage.isOfTheDisk(failure)
                    ? "The database's disk is full or failing."
                    : "The database is away or too busy.";
            return new Problem(ErrorCode.UNAVAILABLE, cause + " Try again.").retryAfter(2);
        }
        if (NestedExceptionUtils.getMostSpecificCause(failure) instanceof SQLException refusal
                && NOT_A_CHARACTER.equals(refusal.getSQLState())) {
            return Problem.invalid("", "Text must not hold the character NUL.");
        }
        LOG.error("A request failed", failure);
        return of(HttpStatus.INTERNAL_SERVER_ERROR, null);
    }

    /** A problem that says no more than its status. */
    static Problem of(HttpStatusCode status, @Nullable String detail) {
        HttpStatus known = Objects.requireNonNullElse(HttpStatus.resolve(status.value()), HttpStatus.BAD_REQUEST);
        return new Problem(
                known, known.name().toLowerCase(Locale.ROOT), detail == null ? known.getReasonPhrase() + "." : detail);
    }

    private static List<Fault> faultsOf(Throwable failure) {
        Stream<Fault> faults = Stream.empty();
        if (failure instanceof MethodArgumentNotValidException invalid) {
            faults = invalid.getFieldErrors().stream()
                    .map(error -> new Fault(
                            error.getField(), error.isBindingFailure() ? WRONG_FORM : error.getDefaultMessage() + "."));
        } else if (failure instanceof ConstraintViolationException invalid) {
            faults = invalid.getConstraintViolations().stream()
                    .map(violation -> new Fault(violation.getPropertyPath().toString(), violation.getMessage() + "."));
        } else if (failure instanceof MissingRequestHeaderException missing) {
            faults = Stream.of(new Fault(missing.getHeaderName(), "is a header that this request needs."));
        } else if (failure instanceof TypeMismatchException mismatch) {
            faults = Stream.of(new Fault(String.valueOf(mismatch.getPropertyName()), WRONG_FORM));
        }
        return faults.sorted(Comparator.comparing(Fault::path)).toList();
    }

    private static Problem unreadable(Throwable failure) {
        Throwable cause = failure instanceof JacksonException ? failure : failure.getCause();
        if (cause instanceof JacksonException mismatch
                && (cause instanceof MismatchedInputException || cause instanceof InputCoercionException)) {
            String path = mismatch.getPath().stream()
                    .map(step -> step.getPropertyName() == null ? "[" + step.getIndex() + "]" : step.getPropertyName())
                    .collect(Collectors.joining("."));
            return Problem.invalid(path, path.isEmpty() ? "Send one JSON object." : whatIsWrong(mismatch));
        }
        if (!(cause instanceof JacksonException broken)) {
            return new Problem(ErrorCode.MALFORMED_JSON, "This request needs a JSON object as its body.");
        }
        Problem problem = new Problem(ErrorCode.MALFORMED_JSON, "This is not JSON: " + broken.getOriginalMessage());
        TokenStreamLocation at = broken.getLocation();
        return at == null ? problem : problem.with("line", at.getLineNr()).with("column", at.getColumnNr());
    }

    private static String whatIsWrong(JacksonException failure) {
        return failure instanceof MismatchedInputException mismatch
                        && mismatch.getTargetType() != null
                        && mismatch.getTargetType().isEnum()
                ? "must be one of "
                        + JsonMapper.shared()
                                .writeValueAsString(mismatch.getTargetType().getEnumConstants()) + "."
                : "has the wrong type or size.";
    }
}
