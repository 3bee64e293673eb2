package dev.gemfall.server.content.asset;

/** Of a picture, in pixels. */
public record PictureSize(int width, int height) {
    static final PictureSize NONE = new PictureSize(0, 0);

    @Override
    public String toString() {
        return width + " × " + height;
    }
}
