package dev.gemfall.server.content.skin;

import dev.gemfall.server.content.asset.MediaFormat;
import dev.gemfall.server.content.fileformat.ZipUnpacker;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.springframework.util.StringUtils;

/** The files that come with a manifest. They are found as on the desktops where they were made, in any letter case. */
final class SkinFiles {
    private final SortedMap<String, byte[]> files = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

    /** A file's name without its folder and extension. */
    static String stem(String path) {
        return StringUtils.stripFilenameExtension(path.substring(path.lastIndexOf('/') + 1));
    }

    /** Tells whether the path was free. */
    boolean add(String path, byte[] content) {
        return files.putIfAbsent(ZipUnpacker.tidy(path), content) == null;
    }

    /** The path itself, or else that of a file that has taken its place, as a PNG may an SVG's. */
    Optional<String> locate(String path) {
        String wanted = ZipUnpacker.tidy(path);
        if (files.containsKey(wanted)) {
            return Optional.of(wanted);
        }
        String bare = StringUtils.stripFilenameExtension(wanted);
        return files.keySet().stream()
                .filter(other -> StringUtils.stripFilenameExtension(other).equalsIgnoreCase(bare))
                .filter(other -> MediaFormat.claimedBy(other).isPresent())
                .findFirst();
    }

    /** For a path that is here. */
    byte[] take(String path) {
        taken.add(path);
        return Objects.requireNonNull(files.get(path));
    }

    List<String> paths() {
        return List.copyOf(files.keySet());
    }

    List<String> untaken() {
        return files.keySet().stream().filter(path -> !taken.contains(path)).toList();
    }
}
