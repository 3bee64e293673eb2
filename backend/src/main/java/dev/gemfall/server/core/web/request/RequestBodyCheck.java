package dev.gemfall.server.core.web.request;

import jakarta.servlet.http.HttpServletRequest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.databind.json.JsonMapper;

/**
 * Refuses an oversized body before it is parsed, whether or not it declares its length. An admin's request is also refused
 * for a key that its route does not know, since it would otherwise do something else than was meant.
 */
@RestControllerAdvice
class RequestBodyCheck extends RequestBodyAdviceAdapter {
    private final HttpServletRequest request;
    private final JsonMapper json;

    RequestBodyCheck(HttpServletRequest request, JsonMapper json) {
        this.json = json;
        this.request = request;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        boolean ofAdmin = request.getServletPath().startsWith(ApiPaths.ADMIN + "/");
        int limit = ofAdmin ? ApiPaths.LARGEST_ADMIN_BODY : ApiPaths.LARGEST_BODY;
        byte[] body = UploadReader.read(message.getBody(), message.getHeaders().getContentLength(), limit);
        if (ofAdmin && type instanceof Class<?> shape && shape.isRecord()) {
            List<String> known = Stream.of(shape.getRecordComponents())
                    .map(RecordComponent::getName)
                    .toList();
            UnknownKeyCheck.check(json.readTree(body).propertyNames(), known);
        }
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return new ByteArrayInputStream(body);
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }
}
