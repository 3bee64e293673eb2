package dev.gemfall.server.content.asset;

/** A file is not a picture or sound that can be served. The message says why, as a sentence for its maker. */
public final class BadMediaException extends RuntimeException {
    BadMediaException(String reason) {
        super(reason);
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
