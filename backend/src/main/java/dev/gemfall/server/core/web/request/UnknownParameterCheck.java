package dev.gemfall.server.core.web.request;

import dev.gemfall.server.core.web.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.lang.reflect.Parameter;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.stream.Stream;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.method.HandlerMethod;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Refuses a query parameter that an admin's route does not declare, or that is given twice, before the route runs. */
@Configuration
class UnknownParameterCheck implements WebMvcConfigurer, HandlerInterceptor {
    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns(ApiPaths.ADMIN + "/**");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        if (handler instanceof HandlerMethod route) {
            UnknownKeyCheck.check(request.getParameterMap().keySet(), declaredBy(route));
            request.getParameterMap().forEach((name, values) -> {
                if (values.length > 1) {
                    throw Problem.invalid(name, "is given twice.");
                }
            });
        }
        return true;
    }

    private static List<String> declaredBy(HandlerMethod route) {
        return Stream.of(route.getMethod().getParameters())
                .flatMap(UnknownParameterCheck::namesOf)
                .toList();
    }

    /** A record stands for a query parameter for each of its components. */
    private static Stream<String> namesOf(Parameter parameter) {
        if (parameter.isAnnotationPresent(ParameterObject.class)) {
            return Stream.of(parameter.getType().getRecordComponents()).map(RecordComponent::getName);
        }
        return parameter.isAnnotationPresent(RequestParam.class) ? Stream.of(parameter.getName()) : Stream.empty();
    }
}
