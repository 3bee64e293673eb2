package dev.gemfall.server.core.backup;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.util.function.Supplier;
import org.springframework.util.unit.DataSize;

/** Fails before the disk is full, so that a backup never takes the room that the database needs. */
final class DiskReserveOutputStream extends FilterOutputStream {
    private static final DataSize RESERVE = DataSize.ofMegabytes(100);

    private final Supplier<DataSize> freeSpace;

    DiskReserveOutputStream(OutputStream file, Supplier<DataSize> freeSpace) {
        super(file);
        this.freeSpace = freeSpace;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        // Neither the database driver nor a file stream heeds an interrupt.
        if (Thread.currentThread().isInterrupted()) {
            throw new InterruptedIOException("the server is stopping");
        }
        if (freeSpace.get().toBytes() - length < RESERVE.toBytes()) {
            throw new IOException("it would leave less than " + RESERVE.toMegabytes() + " MB free on the disk");
        }
        out.write(bytes, offset, length);
    }
}
