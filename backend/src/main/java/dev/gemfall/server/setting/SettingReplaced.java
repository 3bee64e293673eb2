package dev.gemfall.server.setting;

/** Published inside the transaction that replaces a setting, so that a listener can refuse it by throwing. */
public record SettingReplaced() {}
