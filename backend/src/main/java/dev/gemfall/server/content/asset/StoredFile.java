package dev.gemfall.server.content.asset;

/**
 * All about a file but its content.
 *
 * @param path against {@code /skin/}, as a manifest has it
 */
public record StoredFile(String path, int bytes, PictureSize size) {
    public MediaFormat format() {
        return MediaFormat.claimedBy(path).orElseThrow();
    }

    String digest() {
        return path.substring(MediaFile.FOLDER.length(), path.lastIndexOf('.'));
    }
}
