package dev.gemfall.client.platform;

/** A rectangle in CSS pixels. */
public record Box(double x, double y, double width, double height) {
    public Box grownBy(double margin) {
        return new Box(x - margin, y - margin, width + 2 * margin, height + 2 * margin);
    }

    public Box movedBy(double right, double down) {
        return new Box(x + right, y + down, width, height);
    }
}
