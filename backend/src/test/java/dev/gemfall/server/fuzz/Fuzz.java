package dev.gemfall.server.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs Jazzer on one target after another. Its arguments are the seconds for each, and then any targets' names. */
public final class Fuzz {
    /** Our code, and the parsers that an input must get through to reach it. */
    private static final String WATCHED = "dev.gemfall.**:tools.jackson.core.json.**:org.apache.commons.csv.**"
            + ":org.apache.commons.compress.archivers.zip.**:io.airlift.**:org.dhatim.fastexcel.reader.**"
            + ":tools.jackson.dataformat.cbor.**:com.webauthn4j.converter.**:com.nimbusds.jose.jwk.**";

    private Fuzz() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        int seconds = Integer.parseInt(arguments[0]);
        List<String> names = arguments.length > 1 ? List.of(arguments).subList(1, arguments.length) : Target.NAMES;
        int failures = 0;
        for (String name : names) {
            Path folder = Files.createDirectories(Path.of("target/fuzz", name));
            Path log = folder.resolve("log.txt");
            int status = new ProcessBuilder(command(name, seconds, folder))
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();
            System.out.println(name + ": " + (status == 0 ? "no finding" : "FAILED") + ". See " + log.toAbsolutePath());
            failures += status == 0 ? 0 : 1;
        }
        System.exit(failures);
    }

    /** Jazzer adds to the first folder of inputs, so a later run goes on from there. */
    private static List<String> command(String name, int seconds, Path folder) throws IOException {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                "com.code_intelligence.jazzer.Jazzer",
                "--target_class=" + Fuzzed.class.getName(),
                "--target_args=" + name,
                "--instrumentation_includes=" + WATCHED,
                "--custom_hook_includes=" + WATCHED,
                // It takes whatever its own parser does not know of PostgreSQL's dialect for an injection.
                "--disabled_hooks=com.code_intelligence.jazzer.sanitizers.SqlInjection",
                "--reproducer_path=" + folder,
                "-artifact_prefix=" + folder + "/",
                "-dict=" + Target.corpus("words.dict"),
                "-max_len=4096",
                "-timeout=20",
                "-max_total_time=" + seconds,
                Files.createDirectories(folder.resolve("inputs")).toString(),
                writeOddValues(name, folder.resolve("odd")).toString(),
                Target.corpus(name).toString());
    }

    private static Path writeOddValues(String name, Path folder) throws IOException {
        Files.createDirectories(folder);
        int written = 0;
        for (Path file : Target.inputs(name)) {
            for (byte[] variant : OddValues.variantsOf(Files.readAllBytes(file))) {
                Files.write(folder.resolve(written++ + ".json"), variant);
            }
        }
        return folder;
    }
}
