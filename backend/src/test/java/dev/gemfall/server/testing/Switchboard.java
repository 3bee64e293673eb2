package dev.gemfall.server.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Forwards connections on loopback to the first of some ports that answers, as a proxy would, until it is cut. */
public final class Switchboard implements AutoCloseable {
    private final ServerSocket door = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Socket> open = new ArrayList<>();
    private final int[] ports;
    private boolean cut;

    public Switchboard(int... ports) throws IOException {
        this.ports = ports;
        threads.execute(this::answer);
    }

    public int port() {
        return door.getLocalPort();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + port());
    }

    /** Breaks every connection, and each new one until it is mended. */
    public synchronized void cut() throws IOException {
        cut = true;
        for (Socket socket : open) {
            socket.close();
        }
    }

    public synchronized void mend() {
        cut = false;
    }

    @Override
    public void close() throws IOException {
        door.close();
        cut();
        threads.shutdown();
    }

    private void answer() {
        while (!door.isClosed()) {
            try {
                connect(door.accept());
            } catch (IOException closed) {
                return;
            }
        }
    }

    private synchronized void connect(Socket caller) throws IOException {
        for (int port : cut ? new int[0] : ports) {
            Socket callee = dial(port);
            if (callee != null) {
                open.addAll(List.of(caller, callee));
                threads.execute(() -> pump(caller, callee));
                threads.execute(() -> pump(callee, caller));
                return;
            }
        }
        caller.close();
    }

    private static Socket dial(int port) {
        try {
            return new Socket(InetAddress.getLoopbackAddress(), port);
        } catch (IOException dead) {
            return null;
        }
    }

    private static void pump(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            from.getInputStream().transferTo(to.getOutputStream());
        } catch (IOException broken) {
            // Closing both ends is all that a proxy does about it.
        }
    }
}
