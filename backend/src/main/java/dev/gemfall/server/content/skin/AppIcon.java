package dev.gemfall.server.content.skin;

import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;

/** The icons of the installed app: an emblem on the colour of the sky. */
enum AppIcon {
    SMALL("192.png", 192, 0.72, 0.44),
    LARGE("512.png", 512, 0.72, 0.44),
    /** A launcher may cut away all but a circle of four fifths of the side. */
    MASKABLE("maskable.png", 512, 0.56, 0),
    /** iOS rounds the corners itself, and would fill clear ones with black. */
    APPLE("apple-touch.png", 180, 0.7, 0);

    final String file;
    final int side;
    private final double emblemShare;
    private final double rounding;

    AppIcon(String file, int side, double emblemShare, double rounding) {
        this.file = file;
        this.side = side;
        this.emblemShare = emblemShare;
        this.rounding = rounding;
    }

    /** As a PNG. {@code sky} is a colour of the palette. */
    byte[] draw(BufferedImage emblem, String sky) throws IOException {
        BufferedImage icon = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = penOn(icon);
        // Browsers fetch the small one on a first visit, and rows of one colour compress best.
        pen.setPaint(
                new GradientPaint(0, 0, opaque(SkinPalette.lighten(SkinPalette.lighten(sky))), 0, side, opaque(sky)));
        pen.fill(new RoundRectangle2D.Double(0, 0, side, side, side * rounding, side * rounding));
        BufferedImage fitted = fit(emblem, (int) (side * emblemShare));
        pen.drawImage(fitted, (side - fitted.getWidth()) / 2, (side - fitted.getHeight()) / 2, null);
        pen.dispose();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(icon, "png", png);
        return png.toByteArray();
    }

    /** Shrinks by half at most in one step, since a greater one skips pixels and looks ragged. */
    private static BufferedImage fit(BufferedImage picture, int side) {
        double wanted = (double) side / Math.max(picture.getWidth(), picture.getHeight());
        double scale = Math.max(0.5, wanted);
        int width = (int) Math.max(1, Math.round(picture.getWidth() * scale));
        int height = (int) Math.max(1, Math.round(picture.getHeight() * scale));
        BufferedImage scaled = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D pen = penOn(scaled);
        pen.drawImage(picture, 0, 0, width, height, null);
        pen.dispose();
        return wanted < scale ? fit(scaled, side) : scaled;
    }

    private static Graphics2D penOn(BufferedImage image) {
        Graphics2D pen = image.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        pen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        return pen;
    }

    private static Color opaque(String colour) {
        return Color.decode(SkinPalette.opaque(colour));
    }
}
