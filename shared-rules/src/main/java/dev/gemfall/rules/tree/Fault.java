package dev.gemfall.rules.tree;

/** Something wrong with a document: where it is, such as {@code moves} or {@code tiles[2][4]}, and what. */
public record Fault(String path, String message) {
    @Override
    public String toString() {
        return path.isEmpty() ? message : path + ": " + message;
    }
}
