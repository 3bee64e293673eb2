package dev.gemfall.server.core.openapi;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.web.request.EtagFilter;
import io.swagger.v3.core.util.Yaml31;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.headers.Header;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.responses.ApiResponse;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.commons.io.function.Uncheck;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Adds what the routes' signatures cannot say: the games' own trees, the error codes, examples and descriptions. */
@Component
class OpenApiCustomization implements OpenApiCustomizer {
    static {
        SpringDocUtils.getConfig().replaceWithClass(ContentName.class, String.class);
    }

    /** {@code trees} types the fields that are plain trees in Java, and {@code examples} and {@code descriptions} fill in others, by {@code Schema.name} or by name. */
    record Supplement(
            OpenAPI document,
            Map<String, Schema<?>> trees,
            Map<String, Object> examples,
            Map<String, String> descriptions) {}

    @Override
    public void customise(OpenAPI api) {
        Resource file = new ClassPathResource("openapi.yaml");
        Supplement supplement =
                Uncheck.get(() -> Yaml31.mapper().readValue(file.getContentAsByteArray(), Supplement.class));
        api.tags(supplement.document().getTags())
                .info(supplement.document().getInfo())
                .servers(supplement.document().getServers())
                .security(supplement.document().getSecurity());
        Components components = api.getComponents();
        components.setSecuritySchemes(supplement.document().getComponents().getSecuritySchemes());
        components.getSchemas().forEach((name, schema) -> complete(name, schema, supplement));
        supplement.document().getComponents().getSchemas().forEach(components::addSchemas);
        Schema<?> problem = Objects.requireNonNull(components.getSchemas().get("Problem"));
        Objects.requireNonNull(problem.getProperties().get("code")).setDescription(ErrorCodeTable.markdown());
        api.getPaths().forEach((route, path) -> {
            path.readOperations().forEach(operation -> describeParameters(operation, supplement));
            if (EtagFilter.covers(route)) {
                addRevalidation(path.getGet());
            }
        });
    }

    private static void complete(String owner, Schema<?> schema, Supplement supplement) {
        Map<String, Object> examples = supplement.examples();
        for (String name : List.copyOf(schema.getProperties().keySet())) {
            Schema<?> property = Objects.requireNonNull(schema.getProperties().get(name));
            Set<String> types = Objects.requireNonNullElse(property.getTypes(), Set.of());
            // OpenAPI 3.1 has a list in place of the single example that an annotation gives.
            Object example = property.getExampleSetFlag()
                    ? property.getExample()
                    : examples.getOrDefault(owner + "." + name, examples.get(name));
            property.setExample(null);
            property.setExampleSetFlag(false);
            property.setDescription(
                    supplement.descriptions().getOrDefault(owner + "." + name, property.getDescription()));
            Schema<?> tree = supplement.trees().get(name);
            if (tree != null
                    && !holdsRecords(property)
                    && Collections.disjoint(types, Set.of("string", "boolean", "integer"))) {
                schema.addProperty(name, tree);
            } else if (example != null && property.getEnum() == null && !holdsRecords(property)) {
                FieldExamples.fitting(example, types, property.getFormat())
                        .ifPresent(fitting -> setExample(property, fitting));
            }
        }
    }

    /** Whether it is a record, a record or null, or a list of records. */
    private static boolean holdsRecords(Schema<?> property) {
        return property.get$ref() != null
                || property.getOneOf() != null
                || property.getAnyOf() != null
                || (property.getItems() != null && property.getItems().get$ref() != null);
    }

    @SuppressWarnings("unchecked") // Swagger's models are typed in name only.
    private static void setExample(Schema<?> property, Object example) {
        ((Schema<Object>) property).setExamples(List.of(example));
    }

    private static void describeParameters(Operation operation, Supplement supplement) {
        for (Parameter parameter : Objects.requireNonNullElse(operation.getParameters(), List.<Parameter>of())) {
            parameter.setDescription(
                    supplement.descriptions().getOrDefault(parameter.getName(), parameter.getDescription()));
        }
    }

    private static void addRevalidation(Operation operation) {
        operation.addParametersItem(new HeaderParameter()
                .name(HttpHeaders.IF_NONE_MATCH)
                .required(false)
                .description("The `ETag` of an earlier answer")
                .schema(new StringSchema()));
        Objects.requireNonNull(operation.getResponses().get("200"))
                .addHeaderObject(HttpHeaders.ETAG, new Header().schema(new StringSchema()));
        operation.getResponses().addApiResponse("304", new ApiResponse().description("That answer still holds"));
    }
}
