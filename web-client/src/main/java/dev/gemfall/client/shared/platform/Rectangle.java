package dev.gemfall.client.shared.platform;

/** A rectangle in CSS pixels. */
public record Rectangle(double x, double y, double width, double height) {
    public Rectangle grownBy(double margin) {
        return new Rectangle(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Rectangle movedBy(double right, double down) {
        return new Rectangle(x + right, y + down, width, height);
    }
}
