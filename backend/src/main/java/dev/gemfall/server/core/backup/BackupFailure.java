package dev.gemfall.server.core.backup;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;

/** A backup was not made. The message tells an operator why. */
final class BackupFailure extends Exception {
    BackupFailure(Path folder, IOException cause) {
        super("No backup was made in " + folder + ": " + reason(cause) + ".", cause);
    }

    /** The message of a file system's refusal is often only the path. */
    private static String reason(IOException cause) {
        return cause instanceof FileSystemException refusal && refusal.getReason() == null
                ? "this user cannot write " + refusal.getFile()
                : String.valueOf(cause.getMessage());
    }
}
