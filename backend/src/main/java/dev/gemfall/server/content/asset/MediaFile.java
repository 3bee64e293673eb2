package dev.gemfall.server.content.asset;

import org.apache.commons.codec.digest.DigestUtils;

/** A file whose content has been checked. Its name and the type that its sender claimed play no part. */
public final class MediaFile {
    /** Stored files are named by their content, in this folder of {@code /skin/}. */
    public static final String FOLDER = "files/";

    static final int LARGEST_SOUND = 8 * FileStore.MEGABYTE;
    private static final int LARGEST_PICTURE = 4 * FileStore.MEGABYTE;

    private final byte[] content;
    private final StoredFile file;

    private MediaFile(byte[] content, MediaFormat format, PictureSize size) {
        this.content = content;
        file = new StoredFile(FOLDER + DigestUtils.sha256Hex(content) + "." + format.extension(), content.length, size);
    }

    /** Throws {@link BadMediaException} if this is no picture or sound, is too large, or could do more than show or play. */
    public static MediaFile of(byte[] content) {
        MediaFormat format = sniff(content);
        int limit = format.isPicture() ? LARGEST_PICTURE : LARGEST_SOUND;
        if (content.length > limit) {
            throw new BadMediaException("The " + format.kind() + " has " + content.length + " bytes, and the limit is "
                    + limit / FileStore.MEGABYTE + " MB.");
        }
        if (format == MediaFormat.SVG) {
            return new MediaFile(content, format, SvgSafetyCheck.check(content));
        }
        PictureSize size = format.isPicture() ? RasterImageCheck.check(content, format) : PictureSize.NONE;
        return new MediaFile(content, format, size);
    }

    public StoredFile file() {
        return file;
    }

    byte[] content() {
        return content;
    }

    private static MediaFormat sniff(byte[] content) {
        if (content.length == 0) {
            throw new BadMediaException("The file is empty.");
        }
        HeaderByteReader bytes = new HeaderByteReader(content);
        return RasterImageCheck.recognise(bytes)
                .or(() -> SoundFileCheck.recognise(bytes))
                .or(() -> SvgSafetyCheck.recognise(bytes))
                .orElseThrow(() -> new BadMediaException(
                        bytes.has(0, "--")
                                ? "This is a form. Send the file's own bytes, as curl does with -T."
                                : "This is neither a picture (PNG, JPEG, GIF, WebP, SVG) nor a sound"
                                        + " (WAV, MP3, FLAC, M4A)."));
    }
}
