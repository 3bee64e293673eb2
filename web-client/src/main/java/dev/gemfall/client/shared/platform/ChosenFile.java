package dev.gemfall.client.shared.platform;

/** A file that somebody has picked. A request can send its bytes. */
public interface ChosenFile {
    String name();

    double bytes();
}
