package dev.gemfall.server.asset;

import org.apache.commons.codec.digest.DigestUtils;

/** A file whose content has been checked. Its name and the type that its sender claimed play no part. */
public final class Media {
    /** Stored files are named by their content, in this folder of {@code /skin/}. */
    public static final String FOLDER = "files/";

    static final int LARGEST_SOUND = 8 * FileStore.MEGABYTE;
    private static final int LARGEST_PICTURE = 4 * FileStore.MEGABYTE;

    private final byte[] content;
    private final StoredFile file;

    private Media(byte[] content, Format format, Size size) {
        this.content = content;
        file = new StoredFile(FOLDER + DigestUtils.sha256Hex(content) + "." + format.extension(), content.length, size);
    }

    /** Throws {@link BadMedia} if this is no picture or sound, is too large, or could do more than show or play. */
    public static Media of(byte[] content) {
        Format format = sniff(content);
        int limit = format.isPicture() ? LARGEST_PICTURE : LARGEST_SOUND;
        if (content.length > limit) {
            throw new BadMedia("The " + format.kind() + " has " + content.length + " bytes, and the limit is "
                    + limit / FileStore.MEGABYTE + " MB.");
        }
        if (!format.isPicture()) {
            return new Media(content, format, Size.NONE);
        }
        return new Media(content, format, format == Format.SVG ? Svg.check(content) : Rasters.check(content, format));
    }

    public StoredFile file() {
        return file;
    }

    byte[] content() {
        return content;
    }

    private static Format sniff(byte[] content) {
        if (content.length == 0) {
            throw new BadMedia("The file is empty.");
        }
        Bytes bytes = new Bytes(content);
        return Rasters.recognise(bytes)
                .or(() -> Recordings.recognise(bytes))
                .or(() -> Svg.recognise(bytes))
                .orElseThrow(() -> new BadMedia(
                        bytes.has(0, "--")
                                ? "This is a form. Send the file's own bytes, as curl does with -T."
                                : "This is neither a picture (PNG, JPEG, GIF, WebP, SVG) nor a sound"
                                        + " (WAV, MP3, FLAC, M4A)."));
    }
}
