package dev.gemfall.server.core.setting;

import dev.gemfall.rules.tree.Fault;
import java.util.List;
import java.util.Map;

/** Checks that settings fit each other, once a write or an import has stored all of them. */
public interface SettingsCheck {
    /** Any fault undoes the write. */
    List<Fault> faults();

    /** What an admin probably did not mean by a setting's valid document, or by the part of it that they sent. */
    default List<Fault> warnings(String setting, Map<String, Object> document) {
        return List.of();
    }
}
