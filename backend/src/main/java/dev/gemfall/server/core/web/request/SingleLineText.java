package dev.gemfall.server.core.web.request;

import jakarta.validation.constraints.Size;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A short text that is fit to show in a list or a log. */
@Size(max = 200)
@jakarta.validation.constraints.Pattern(regexp = "[^\\x00-\\x1F]*", message = "must be one line of text")
@jakarta.validation.Constraint(validatedBy = {})
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.PARAMETER, ElementType.METHOD})
public @interface SingleLineText {
    String message() default "";

    Class<?>[] groups() default {};

    Class<? extends jakarta.validation.Payload>[] payload() default {};
}
