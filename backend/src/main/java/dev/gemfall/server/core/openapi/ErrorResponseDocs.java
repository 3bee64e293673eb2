package dev.gemfall.server.core.openapi;

import dev.gemfall.rules.tree.TreeBuilder;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import io.swagger.v3.oas.annotations.security.SecurityRequirements;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.examples.Example;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.method.HandlerMethod;

/** Lists with each route the refusals that it can give, by status, each with an example. */
@Component
class ErrorResponseDocs implements OperationCustomizer {
    @Override
    public Operation customize(Operation operation, HandlerMethod route) {
        Map<Integer, List<ErrorCode>> byStatus =
                codesOf(operation, route).stream().collect(Collectors.groupingBy(ErrorCode::status));
        ApiResponses responses = operation.getResponses();
        byStatus.forEach((status, codes) -> responses.addApiResponse(status.toString(), response(codes)));
        Header retryAfter = new Header().description("Seconds to wait").schema(new IntegerSchema());
        Objects.requireNonNull(responses.get("429")).addHeaderObject(HttpHeaders.RETRY_AFTER, retryAfter);
        ApiResponse other = response(List.of(ErrorCode.UNAVAILABLE, ErrorCode.OVERLOADED));
        responses.addApiResponse(ApiResponses.DEFAULT, other.description("Any other refusal"));
        return operation;
    }

    private static Set<ErrorCode> codesOf(Operation operation, HandlerMethod route) {
        Set<ErrorCode> codes = EnumSet.of(ErrorCode.RATE_LIMITED);
        Refuses own = route.getMethodAnnotation(Refuses.class);
        if (own != null) {
            codes.addAll(List.of(own.value()));
        }
        if (!route.hasMethodAnnotation(SecurityRequirements.class)) {
            codes.addAll(List.of(ErrorCode.NOT_SIGNED_IN, ErrorCode.BANNED));
        }
        if (operation.getTags().contains("Admin")) {
            codes.addAll(List.of(ErrorCode.ADMIN_ONLY, ErrorCode.INVALID_REQUEST));
        }
        if (operation.getRequestBody() != null || operation.getParameters() != null) {
            codes.add(ErrorCode.INVALID_REQUEST);
        }
        if (operation.getParameters() != null
                && operation.getParameters().stream().anyMatch(each -> HttpHeaders.IF_MATCH.equals(each.getName()))) {
            codes.addAll(List.of(ErrorCode.CHANGED_MEANWHILE, ErrorCode.VERSION_REQUIRED));
        }
        return codes;
    }

    private static ApiResponse response(List<ErrorCode> codes) {
        MediaType problem = new MediaType().schema(new Schema<>().$ref("#/components/schemas/Problem"));
        for (ErrorCode code : codes) {
            TreeBuilder example = TreeBuilder.of("status", code.status())
                    .and("code", code.word())
                    .and("detail", code.meaning());
            problem.addExamples(code.word(), new Example().value(example.build()));
        }
        return new ApiResponse()
                .description(codes.stream().map(code -> "`" + code.word() + "`").collect(Collectors.joining(", ")))
                .content(new Content().addMediaType("application/problem+json", problem));
    }
}
