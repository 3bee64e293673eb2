package dev.gemfall.server.core.setting;

import dev.gemfall.rules.tree.Fault;
import java.util.List;

/** Checks that settings fit each other, once a write or an import has stored all of them. */
public interface SettingsCheck {
    /** Any fault undoes the write. */
    List<Fault> faults();
}
