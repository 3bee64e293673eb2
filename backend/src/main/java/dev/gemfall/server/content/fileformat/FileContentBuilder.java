package dev.gemfall.server.content.fileformat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.pool.level.ObjectSet;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.core.web.problem.Problem;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gathers the documents of one file or of its parts, normalized and checked, and all that is wrong with them. */
final class FileContentBuilder {
    /** Of faults, and of warnings. */
    private static final int MOST_LISTED = 200;

    private static final Pattern LEVEL_PATH = Pattern.compile("^levels\\[(\\d{1,4})]");

    private final List<Map<String, Object>> levels = new ArrayList<>();
    private final List<Map<String, Object>> objectSets = new ArrayList<>();
    private final Set<String> setTypes = new HashSet<>();
    private @Nullable Map<String, Object> config;
    private final List<Fault> faults = new ArrayList<>();
    private final List<Fault> warnings = new ArrayList<>();

    void addLevel(Map<?, ?> written, String path) {
        addLevel(written, path, UnaryOperator.identity());
    }

    /** {@code locate} adds to a fault of the level where in the file it lies. */
    void addLevel(Map<?, ?> written, String path, UnaryOperator<Fault> locate) {
        Mode mode = modeOf(written);
        Map<String, Object> level = new LinkedHashMap<>();
        level.put("mode", mode.word());
        level.putAll(DocumentNormalizers.ofLevel(mode).normalizeObject(written, path, faults));
        levels.add(level);
        try {
            Levels.read(level)
                    .warnings()
                    .forEach(warning -> warnings.add(locate.apply(warning).within(path)));
        } catch (BadDocument bad) {
            bad.faults().forEach(fault -> faults.add(locate.apply(fault).within(path)));
        }
    }

    void addObjectSet(Map<?, ?> written, String path) {
        Map<String, Object> set = DocumentNormalizers.OBJECT_SET.normalizeObject(written, path, faults);
        objectSets.add(set);
        try {
            if (!setTypes.add(ObjectSet.read(set).type())) {
                fault(path + ".type", "Another set in this file has this type.");
            }
        } catch (BadDocument bad) {
            faults.addAll(bad.within(path));
        }
    }

    void setConfig(Map<?, ?> written) {
        config = DocumentNormalizers.CONFIG.normalizeObject(written, "config", faults);
        try {
            PoolConfig.read(config);
        } catch (BadDocument bad) {
            faults.addAll(bad.within("config"));
        }
    }

    /**
     * Adds a sheet of a workbook or a file of a zip. Its faults and warnings begin with the label.
     *
     * @param name for the part's only level, if it has none; it may be empty
     */
    void addPart(String label, String name, Supplier<FileContent> reader) {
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

    void fault(String path, String message) {
        faults.add(new Fault(path, message));
    }

    void warn(String path, String message) {
        warnings.add(new Fault(path, message));
    }

    /** Of the file as a whole. */
    void warn(String message) {
        warn("", message);
    }

    void warnOfTiles(String message) {
        warn(GridLevelBuilder.PATH + ".tiles", message);
    }

    /** As {@link #decoded()}, but also refuses the file, for the reason given, if it holds nothing. */
    FileContent decoded(String emptiness) {
        FileContent content = decoded();
        if (levels.isEmpty() && objectSets.isEmpty() && config == null) {
            throw BadFileProblems.ofOtherFormat(emptiness);
        }
        return content;
    }

    /** Refuses the file if any fault has been noted. */
    FileContent decoded() {
        if (!faults.isEmpty()) {
            throw BadFileProblems.with(listed(faults));
        }
        return new FileContent(List.copyOf(levels), List.copyOf(objectSets), config, null, listed(warnings));
    }

    /** By most of its keys if it names no mode, so that a mistyped key is looked for among the right ones. */
    private static Mode modeOf(Map<?, ?> level) {
        String mode = new LenientObject(level).word("mode");
        return mode.isEmpty() ? DocumentNormalizers.likeliestMode(level) : Mode.named(mode);
    }

    private static List<Fault> listed(List<Fault> all) {
        List<Fault> first = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_LISTED)));
        if (all.size() > MOST_LISTED) {
            first.add(new Fault("", (all.size() - MOST_LISTED) + " more are not listed."));
        }
        return List.copyOf(first);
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
        String path = LEVEL_PATH
                .matcher(fault.path())
                .replaceFirst(level -> "levels[" + (firstLevel + Integer.parseInt(level.group(1))) + "]");
        return new Fault(path, label + ": " + fault.message());
    }
}
