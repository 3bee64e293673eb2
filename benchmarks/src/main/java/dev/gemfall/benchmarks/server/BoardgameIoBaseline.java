package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** boardgame.io serving {@code counter.cjs}. It needs Node.js, and npm installs it under {@code target}. */
final class BoardgameIoBaseline implements AutoCloseable {
    private static final Path HOME = Path.of("target/boardgame");

    private final Process process;
    private final URI address;

    BoardgameIoBaseline() throws IOException {
        Files.createDirectories(HOME);
        ExternalPrograms.run(
                Map.of(), "npm", "install", "--prefix", HOME.toString(), "--ignore-scripts", "boardgame.io@0.50.2");
        Files.copy(
                Path.of("src/main/resources/counter.cjs"),
                HOME.resolve("counter.cjs"),
                StandardCopyOption.REPLACE_EXISTING);
        ProcessBuilder builder =
                new ProcessBuilder("node", HOME.resolve("counter.cjs").toString());
        builder.environment().put("NODE_ENV", "production");
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String port = process.inputReader(StandardCharsets.UTF_8).readLine();
        address = URI.create("ws://127.0.0.1:" + port + "/socket.io/?EIO=4&transport=websocket");
    }

    LoadGenerator.Player newPlayer() {
        return new Counter();
    }

    @Override
    public void close() {
        process.destroy();
    }

    /** Plays a match alone. It speaks Socket.IO itself, which costs far less than boardgame.io's client would. */
    private final class Counter implements LoadGenerator.Player {
        private static final String PING = "2";
        private static final String PONG = "3";

        private final String match = UUID.randomUUID().toString();
        private final WebSocketConnection socket = new WebSocketConnection(address, Map.of(), this::isAnswer);
        private int count;

        Counter() {
            socket.ask("40/counter,").join();
            socket.ask("42/counter,[\"sync\",\"" + match + "\",\"0\",null,1]").join();
        }

        @Override
        public CompletableFuture<?> ask() {
            return socket.ask(
                            "42/counter,[\"update\",{\"type\":\"MAKE_MOVE\",\"payload\":{\"type\":\"add\",\"args\":[],"
                                    + "\"playerID\":\"0\"}}," + count++ + ",\"" + match + "\",\"0\"]")
                    .thenAccept(answer -> {
                        if (!answer.contains("{\"count\":" + count + "}")) {
                            throw new IllegalStateException("Not the expected count: " + answer);
                        }
                    });
        }

        private boolean isAnswer(String message) {
            if (message.equals(PING)) {
                socket.tell(PONG);
            }
            return message.startsWith("4") && !message.startsWith("42/counter,[\"matchData\"");
        }
    }
}
