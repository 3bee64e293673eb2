package dev.gemfall.server.asset;

/** Of a picture, in pixels. */
public record Size(int width, int height) {
    static final Size NONE = new Size(0, 0);

    @Override
    public String toString() {
        return width + " × " + height;
    }
}
