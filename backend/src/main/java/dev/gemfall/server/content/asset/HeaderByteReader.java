package dev.gemfall.server.content.asset;

import java.util.stream.IntStream;

/** Looks at a file's headers. Whatever lies beyond its end reads as zero, so a short file is simply not recognised. */
final class HeaderByteReader {
    private final byte[] content;

    HeaderByteReader(byte[] content) {
        this.content = content;
    }

    int length() {
        return content.length;
    }

    int at(long offset) {
        return offset < content.length ? content[(int) offset] & 0xFF : 0;
    }

    /** Each character of the signature stands for one byte. */
    boolean has(long offset, String signature) {
        return offset + signature.length() <= content.length
                && IntStream.range(0, signature.length()).allMatch(i -> at(offset + i) == signature.charAt(i));
    }

    long littleEndian(long offset, int count) {
        long value = 0;
        for (int i = count - 1; i >= 0; i--) {
            value = value << 8 | at(offset + i);
        }
        return value;
    }
}
