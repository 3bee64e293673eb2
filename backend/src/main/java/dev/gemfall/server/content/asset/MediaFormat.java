package dev.gemfall.server.content.asset;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that are taken, all of which browsers show or play by themselves. */
public enum MediaFormat {
    PNG("image/png"),
    JPG("image/jpeg"),
    GIF("image/gif"),
    WEBP("image/webp"),
    SVG("image/svg+xml"),
    WAV("audio/wav"),
    MP3("audio/mpeg"),
    OGG("audio/ogg"),
    FLAC("audio/flac"),
    M4A("audio/mp4");

    private final String type;

    MediaFormat(String type) {
        this.type = type;
    }

    /** What a file's name claims, which is true only of the names that the server gives. */
    public static Optional<MediaFormat> claimedBy(String path) {
        String extension = path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        String usual = switch (extension) {
            case "jpeg" -> "jpg";
            case "oga", "opus" -> "ogg";
            default -> extension;
        };
        return Stream.of(values())
                .filter(format -> format.extension().equals(usual))
                .findAny();
    }

    public String type() {
        return type;
    }

    public String extension() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isPicture() {
        return type.startsWith("image/");
    }

    public String kind() {
        return isPicture() ? "picture" : "sound";
    }
}
