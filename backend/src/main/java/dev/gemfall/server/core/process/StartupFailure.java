package dev.gemfall.server.core.process;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.diagnostics.AbstractFailureAnalyzer;
import org.springframework.boot.diagnostics.FailureAnalysis;

/** A reason for not starting that the operator can act on. It is printed in place of a stack trace. */
public final class StartupFailure extends RuntimeException {
    private final String remedy;

    public StartupFailure(String problem, String remedy) {
        this(problem, remedy, null);
    }

    public StartupFailure(String problem, String remedy, @Nullable Throwable cause) {
        super(problem, cause);
        this.remedy = remedy;
    }

    /** Listed in {@code META-INF/spring.factories}. */
    static final class Analyzer extends AbstractFailureAnalyzer<StartupFailure> {
        @Override
        protected FailureAnalysis analyze(Throwable rootFailure, StartupFailure cause) {
            return new FailureAnalysis(cause.getMessage(), cause.remedy, cause);
        }
    }
}
