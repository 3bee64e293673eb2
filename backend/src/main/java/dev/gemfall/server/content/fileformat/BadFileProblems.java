package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.List;
import java.util.Objects;

/** The refusals of a file. */
final class BadFileProblems {
    private BadFileProblems() {}

    static Problem with(List<Fault> faults) {
        return Problem.of(ErrorCode.BAD_FILE, new BadDocument(faults));
    }

    @SuppressWarnings("unchecked") // As Problem.of has put them.
    static List<Fault> faultsOf(Problem refusal) {
        return (List<Fault>) Objects.requireNonNull(
                Objects.requireNonNull(refusal.getBody().getProperties()).get("faults"));
    }

    static Problem because(String message) {
        return with(List.of(new Fault("", message)));
    }

    /** {@code line} counts from 1. */
    static Problem atLine(int line, String message) {
        return because("Line " + line + ": " + message).with("line", line);
    }

    static Problem ofOtherFormat(String cause) {
        return because(otherFormat(cause));
    }

    static String otherFormat(String cause) {
        return "This file's format cannot be imported. " + cause + " Send levels, object sets or a game config as JSON,"
                + " a grid of tile words as CSV, TSV or .xlsx, a Tiled map, a zip of such files, or an export.";
    }
}
