package dev.gemfall.rules.tree;

/** Something wrong with a document: where it is, such as {@code moves} or {@code tiles[2][4]}, and what. */
public record Fault(String path, String message) {
    /** The same fault, seen from a document that holds this one's at {@code outer}. */
    public Fault within(String outer) {
        return new Fault(path.isEmpty() ? outer : outer + "." + path, message);
    }

    @Override
    public String toString() {
        return path.isEmpty() ? message : path + ": " + message;
    }
}
