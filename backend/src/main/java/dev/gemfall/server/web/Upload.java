package dev.gemfall.server.web;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;

/** Reads a body that is a file's bytes, whatever {@code Content-Type} the client has guessed for it. */
public final class Upload {
    private Upload() {}

    /** Throws a 413 {@link Problem} if there are more bytes than the limit. */
    public static byte[] read(HttpServletRequest request, int limit) throws IOException {
        return read(request.getInputStream(), request.getContentLengthLong(), limit);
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
