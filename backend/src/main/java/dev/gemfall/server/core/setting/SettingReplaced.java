package dev.gemfall.server.core.setting;

import dev.gemfall.rules.tree.BadDocument;

/** Published inside the transaction that has replaced a setting, and holds it. A listener can refuse it with a {@link BadDocument}. */
public record SettingReplaced(Setting<?> setting, Object before, Object after) {}
