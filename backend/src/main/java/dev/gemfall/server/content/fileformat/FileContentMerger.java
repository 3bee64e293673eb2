package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Joins what the sheets of a workbook or the files of a zip hold. Each fault and warning names its sheet or file. */
final class FileContentMerger {
    private static final Pattern LEVEL_PATH = Pattern.compile("^levels\\[(\\d{1,4})]");

    private final List<Map<String, Object>> levels = new ArrayList<>();
    private final List<Map<String, Object>> objectSets = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();
    private @Nullable Map<String, Object> config;

    /** {@code name} is for the part's only level, if it has none; it may be empty. */
    void add(String label, String name, Supplier<FileContent> reader) {
        int first = levels.size();
        try {
            FileContent part = reader.get();
            part.warnings().forEach(warning -> warnings.add(labelled(warning, label, first)));
            join(name.isBlank() ? part : part.named(name.strip()));
        } catch (Problem refusal) {
            BadFileProblems.faultsOf(refusal).forEach(fault -> faults.add(labelled(fault, label, first)));
        }
        if (Math.max(levels.size(), objectSets.size()) > JsonFileReader.MOST_DOCUMENTS) {
            throw BadFileProblems.because(
                    "A file may hold " + JsonFileReader.MOST_DOCUMENTS + " levels or sets, and this has more.");
        }
    }

    void warn(String warning) {
        warnings.add(new Fault("", warning));
    }

    /** Refuses the file if any part has a fault, or for the reason given if no part holds anything. */
    FileContent decoded(String emptiness) {
        if (!faults.isEmpty()) {
            throw BadFileProblems.with(FileContentBuilder.listed(faults));
        }
        if (levels.isEmpty() && objectSets.isEmpty() && config == null) {
            throw BadFileProblems.ofOtherFormat(emptiness);
        }
        return new FileContent(
                List.copyOf(levels), List.copyOf(objectSets), config, null, FileContentBuilder.listed(warnings));
    }

    private void join(FileContent part) {
        if (part.export() != null) {
            throw BadFileProblems.because("This is a server's export. Unpack it, and import it by itself.");
        }
        if (part.config() != null && config != null) {
            throw BadFileProblems.because("An earlier file is a game config too.");
        }
        for (Map<String, Object> set : part.objectSets()) {
            if (objectSets.stream().anyMatch(other -> Objects.equals(other.get("type"), set.get("type")))) {
                throw BadFileProblems.because("An earlier file has the set " + set.get("type") + " too.");
            }
        }
        levels.addAll(part.levels());
        objectSets.addAll(part.objectSets());
        config = config == null ? part.config() : config;
    }

    private static Fault labelled(Fault fault, String label, int firstLevel) {
        return new Fault(
                LEVEL_PATH
                        .matcher(fault.path())
                        .replaceFirst(level -> "levels[" + (firstLevel + Integer.parseInt(level.group(1))) + "]"),
                label + ": " + fault.message());
    }
}
