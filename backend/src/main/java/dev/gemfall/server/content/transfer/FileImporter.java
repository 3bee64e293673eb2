package dev.gemfall.server.content.transfer;

import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.server.content.fileformat.FileContent;
import dev.gemfall.server.content.fileformat.FileFormats;
import dev.gemfall.server.content.level.AdminLevelFinder;
import dev.gemfall.server.content.level.ExportedLevel;
import dev.gemfall.server.content.level.LevelValidator;
import dev.gemfall.server.content.rating.LevelRater;
import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** An admin's import of one file. A dry run does all that the real one does, and is then rolled back. */
@Service
record FileImporter(
        ContentWriter importer,
        ExportFile exports,
        AdminLevelFinder levels,
        LevelValidator validator,
        LevelRater ratings,
        ContentConsistencyCheck consistency,
        OverwriteWarnings overwrites,
        DatabaseLocks locks,
        AuditLog audit,
        TransactionTemplate transactions) {
    /**
     * @param publish if null, an export is restored whole and the levels of any other file come as drafts
     * @param name for a file's only level, if it has none
     */
    record Options(
            boolean dryRun,
            @Nullable Boolean publish,
            boolean override,
            boolean replace,
            @Nullable String name) {
        boolean publishes(FileContent file) {
            return publish == null ? file.export() != null : publish;
        }
    }

    /** What the file holds, in canonical form, what storing it changes, and which of that reaches players. */
    record Imported(
            List<Map<String, Object>> levels,
            List<Map<String, Object>> objectSets,
            @Nullable Map<String, Object> config,
            List<Fault> warnings,
            List<Change> changes,
            List<LiveChange> live) {}

    Imported run(InputStream file, Options options) throws IOException {
        try {
            FileContent read = FileFormats.read(file);
            FileContent decoded = options.name() == null ? read : read.named(options.name());
            if (decoded.export() == null && options.publishes(decoded) && !options.override()) {
                refuseUnwon(contentOf(decoded, options).levels());
            }
            return Objects.requireNonNull(transactions.execute(transaction -> {
                if (options.dryRun()) {
                    transaction.setRollbackOnly();
                }
                // Before anything is read, or another admin's change could make the levels' ids and the warnings
                // untrue.
                locks.holdContent();
                return store(decoded, options);
            }));
        } catch (BadDocument bad) {
            throw Problem.of(ErrorCode.BAD_FILE, bad);
        }
    }

    private ImportedContent contentOf(FileContent decoded, Options options) {
        if (decoded.export() != null) {
            ImportedContent whole = exports.read(decoded.export());
            return options.publishes(decoded) ? whole : whole.asDrafts();
        }
        return new ImportedContent(
                ImportedContent.identify(decoded.levels(), options.publishes(decoded), levels.all()),
                decoded.objectSets(),
                decoded.config() == null ? Map.of() : Map.of(ImportedContent.POOL_CONFIG, decoded.config()),
                null,
                false);
    }

    /** Before the transaction, since the bots take a while. */
    private void refuseUnwon(List<ExportedLevel> brought) {
        proofread(brought, new ArrayList<>());
        List<String> unwon = brought.stream()
                .filter(level -> !ratings.anyBotWins(level.latest()))
                .map(ExportedLevel::id)
                .toList();
        if (!unwon.isEmpty()) {
            throw new Problem(
                    ErrorCode.NO_BOT_WINS,
                    "No bot won " + String.join(", ", unwon)
                            + ", so nothing was imported. If people can win, turn on the option \"override\".");
        }
    }

    private Imported store(FileContent decoded, Options options) {
        ImportedContent content = contentOf(decoded, options);
        boolean fromExport = decoded.export() != null;
        List<Fault> warnings = new ArrayList<>(decoded.warnings());
        if (fromExport && !options.publishes(decoded)) {
            warnings.add(
                    new Fault(
                            "",
                            "Without the option \"publish\", an export brings only its levels, as drafts. Its settings, sets, pictures, sounds and skins, and the levels' order and status, are left out."));
        }
        warnings.addAll(overwrites.of(content));
        List<String> givenAway = overwrites.setsGivenAway(content);
        ContentWriter.Outcome outcome = importer.store(content);
        if (!fromExport) {
            proofread(content.levels(), warnings);
        }
        if (!outcome.overwrittenDrafts().isEmpty() && !options.replace()) {
            String loss =
                    "This would overwrite the unpublished draft of " + String.join(", ", outcome.overwrittenDrafts())
                            + ". If it should, turn on the option \"replace\".";
            warnings.add(refuseUnlessDry(options, ErrorCode.DRAFT_IN_THE_WAY, new Fault("levels", loss)));
        }
        if (!givenAway.isEmpty() && !options.override()) {
            String loss = "This would give the set " + String.join(" and the set ", givenAway)
                    + " to every player for nothing. If it should, turn on the option \"override\".";
            warnings.add(refuseUnlessDry(options, ErrorCode.SET_GIVEN_AWAY, new Fault("objectSets", loss)));
        }
        warnings.addAll(
                consistency.warnings(ListSetting.SETS.setting(), ListSetting.SETS.listing(content.objectSets())));
        List<Change> changed =
                outcome.changes().stream().filter(Change::matters).toList();
        Map<String, Object> details = Map.of("changes", changed, "override", options.override());
        audit.record("content.import", fromExport ? "export" : "file", details);
        return new Imported(
                content.levels().stream().map(ExportedLevel::latest).toList(),
                content.objectSets(),
                content.settings().get(ImportedContent.POOL_CONFIG),
                warnings,
                outcome.changes(),
                outcome.live());
    }

    /** A dry run goes on, to show what the admin would be agreeing to. */
    private static Fault refuseUnlessDry(Options options, ErrorCode code, Fault loss) {
        if (!options.dryRun()) {
            throw new Problem(code, loss.message());
        }
        return loss;
    }

    /** Adds what a file cannot tell by itself: how its levels go with this server's config, sets and sounds. */
    private void proofread(List<ExportedLevel> brought, List<Fault> warnings) {
        Function<Object, LevelValidator.Verdict> check = validator.forMany();
        Set<String> said = warnings.stream().map(Fault::message).collect(Collectors.toSet());
        List<Fault> faults = new ArrayList<>();
        for (int i = 0; i < brought.size(); i++) {
            String path = "levels[" + i + "]";
            LevelValidator.Verdict verdict = check.apply(brought.get(i).latest());
            verdict.faults().forEach(fault -> faults.add(fault.within(path)));
            verdict.warnings().stream()
                    .filter(warning -> said.stream().noneMatch(earlier -> earlier.endsWith(warning.message())))
                    .forEach(warning -> warnings.add(warning.within(path)));
        }
        BadDocument.throwIfAny(faults);
    }
}
