package dev.gemfall.server.fuzz;

import dev.gemfall.server.content.language.TranslationTarget;
import dev.gemfall.server.content.skin.SkinTarget;
import dev.gemfall.server.player.oidc.SignInTarget;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Something to fuzz. docs/contributors/fuzzing.md lists them all. */
@FunctionalInterface
public interface Target {
    List<String> NAMES = List.of(
            "words",
            "level",
            "replay",
            "board",
            "pool",
            "import",
            "workbook",
            "media",
            "swollen",
            "skin",
            "export",
            "socket",
            "sign-in",
            "translation");

    /** Returns if the product took or refused the input as it promises to. Whatever this throws is a finding. */
    void take(byte[] input) throws Exception;

    /** Only the targets that need a server ask for it. */
    static Target named(String name, Supplier<TestServer> server) {
        return switch (name) {
            case "words" -> LevelTargets::words;
            case "level" -> LevelTargets::document;
            case "replay" -> PlayTargets::replay;
            case "board" -> PlayTargets::board;
            case "pool" -> PlayTargets::pool;
            case "import" -> FileTargets::imported;
            case "workbook" -> FileTargets::workbook;
            case "media" -> FileTargets::media;
            case "swollen" -> FileTargets::swollen;
            case "skin" -> new SkinTarget();
            case "export" -> new ExportTarget(server.get());
            case "socket" -> new SocketTarget(server.get());
            case "sign-in" -> new SignInTarget();
            case "translation" -> new TranslationTarget();
            default -> throw new IllegalArgumentException("There is no target " + name + ", only " + NAMES);
        };
    }

    /** The inputs that fuzzing starts from, and those with which it once found something. */
    static Path corpus(String name) {
        return Path.of("src/test/resources/fuzz", name);
    }

    static List<Path> inputs(String name) throws IOException {
        try (Stream<Path> files = Files.list(corpus(name))) {
            return files.sorted().toList();
        }
    }
}
