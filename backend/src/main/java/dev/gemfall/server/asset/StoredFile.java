package dev.gemfall.server.asset;

/**
 * All about a file but its content.
 *
 * @param path against {@code /skin/}, as a manifest has it
 */
public record StoredFile(String path, int bytes, Size size) {
    public Format format() {
        return Format.claimedBy(path).orElseThrow();
    }

    String digest() {
        return path.substring(Media.FOLDER.length(), path.lastIndexOf('.'));
    }
}
