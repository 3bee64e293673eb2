package dev.gemfall.server.core.backup;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Decides which backups a new one replaces. Only those of its own kind count, so no kind can push another out. */
final class BackupRetention {
    private static final int KEPT = 7;
    private static final int UPGRADES_KEPT = 3;

    private BackupRetention() {}

    /** The new one always stays, even if the clock has gone back and the others look newer. */
    static List<BackupFileName> replacedBy(BackupFileName made, List<BackupFileName> othersNewestFirst) {
        List<BackupFileName> ofItsKind = Stream.concat(Stream.of(made), othersNewestFirst.stream())
                .filter(backup -> backup.kind().equals(made.kind()))
                .distinct()
                .toList();
        List<BackupFileName> kept = made.isUpgrade()
                ? oneForEachVersion(ofItsKind).limit(UPGRADES_KEPT).toList()
                : ofItsKind.stream().limit(KEPT).toList();
        return ofItsKind.stream().filter(backup -> !kept.contains(backup)).toList();
    }

    /** An upgrade that fails halfway at every start must not push out the backup that the earlier release can open. */
    private static Stream<BackupFileName> oneForEachVersion(List<BackupFileName> upgrades) {
        Set<String> seen = new HashSet<>();
        return upgrades.stream().filter(backup -> seen.add(backup.occasion()));
    }
}
