package dev.gemfall.server.core.web.request;

import dev.gemfall.server.core.web.problem.Problem;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;

/** Reads an admin's file from a body, whatever {@code Content-Type} the client has guessed for it. */
public final class UploadReader {
    private static final int MOST_SKIPPED = 256 * 1024 * 1024;

    private UploadReader() {}

    /** Throws a 413 {@link Problem} if there are more bytes than the limit. */
    public static byte[] read(HttpServletRequest request, int limit) throws IOException {
        try {
            return read(request.getInputStream(), request.getContentLengthLong(), limit);
        } catch (Problem tooLarge) {
            throw afterTheRest(request, tooLarge);
        }
    }

    /** As {@link #read}, for a body that a small heap cannot hold beside what it unpacks to. Closing deletes the file. */
    public static SeekableByteChannel spool(HttpServletRequest request, int limit) throws IOException {
        FileChannel file = FileChannel.open(
                Files.createTempFile("gemfall-upload", null),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        try {
            if (file.transferFrom(Channels.newChannel(request.getInputStream()), 0, limit + 1L) > limit) {
                throw afterTheRest(request, Problem.tooLarge(limit));
            }
            return file;
        } catch (IOException | RuntimeException failure) {
            file.close();
            throw failure;
        }
    }

    /** Browsers and many libraries look for an answer only once they have sent all, and would see a broken connection. */
    private static Problem afterTheRest(HttpServletRequest request, Problem refusal) throws IOException {
        long unused = request.getInputStream().skip(MOST_SKIPPED);
        return refusal;
    }

    static byte[] read(InputStream body, long declaredLength, int limit) throws IOException {
        if (declaredLength > limit) {
            throw Problem.tooLarge(limit);
        }
        byte[] bytes = body.readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw Problem.tooLarge(limit);
        }
        return bytes;
    }
}
