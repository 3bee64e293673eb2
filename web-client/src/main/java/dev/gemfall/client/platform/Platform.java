package dev.gemfall.client.platform;

/** Everything outside the program. */
public record Platform(Page page, Network network, Storage storage, Timers timers, Speaker speaker, Json json) {}
