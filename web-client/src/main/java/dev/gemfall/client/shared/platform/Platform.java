package dev.gemfall.client.shared.platform;

/** Everything outside the program. */
public record Platform(WebPage page, Network network, Storage storage, Timers timers, AudioOutput speaker, Json json) {}
