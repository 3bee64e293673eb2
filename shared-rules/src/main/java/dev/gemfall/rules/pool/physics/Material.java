package dev.gemfall.rules.pool.physics;

/** What all objects are made of. {@code topSpeed} is in units a second. */
public record Material(double topSpeed, double mass, double bounciness) {}
