package dev.gemfall.server.asset;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Pictures made of pixels. A small file can unfold into gigabytes, so the size is checked before anything is decoded. */
final class Rasters {
    private static final int LONGEST_SIDE = 4096;

    private Rasters() {}

    static Optional<Format> recognise(Bytes bytes) {
        if (bytes.has(0, "\211PNG\r\n\032\n")) {
            return Optional.of(Format.PNG);
        }
        if (bytes.has(0, "\377\330\377")) {
            return Optional.of(Format.JPG);
        }
        if (bytes.has(0, "GIF87a") || bytes.has(0, "GIF89a")) {
            return Optional.of(Format.GIF);
        }
        return bytes.has(0, "RIFF") && bytes.has(8, "WEBP") ? Optional.of(Format.WEBP) : Optional.empty();
    }

    static Size check(byte[] content, Format format) {
        return format == Format.WEBP ? bounded(sizeOfWebp(new Bytes(content))) : decode(content, format);
    }

    private static Size decode(byte[] content, Format format) {
        ImageReader reader = ImageIO.getImageReadersByMIMEType(format.type()).next();
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            reader.setInput(input, true, true);
            Size size = bounded(new Size(reader.getWidth(0), reader.getHeight(0)));
            // Every row is read, which finds damage, but few are kept.
            ImageReadParam sample = reader.getDefaultReadParam();
            sample.setSourceSubsampling(16, 16, 0, 0);
            if (reader.canReadRaster()) {
                // This also reads a JPEG in CMYK, which browsers show and Java cannot convert.
                reader.readRaster(0, sample);
            } else {
                reader.read(0, sample);
            }
            if (format == Format.GIF) {
                // The first frame may cover only a part of the picture.
                Bytes bytes = new Bytes(content);
                return bounded(
                        new Size(Math.max(size.width(), (int) bytes.littleEndian(6, 2)), Math.max(size.height(), (int)
                                bytes.littleEndian(8, 2))));
            }
            return size;
        } catch (BadMedia tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException unreadable) {
            // The decoders throw all sorts at a damaged file.
            throw damaged(format);
        } finally {
            reader.dispose();
        }
    }

    /** Java has no decoder for WebP, so only its headers are read. */
    private static Size sizeOfWebp(Bytes bytes) {
        if (bytes.littleEndian(4, 4) + 8 <= bytes.length()) {
            if (bytes.has(12, "VP8X")) {
                return new Size((int) bytes.littleEndian(24, 3) + 1, (int) bytes.littleEndian(27, 3) + 1);
            }
            if (bytes.has(12, "VP8L") && bytes.at(20) == 0x2F) {
                long bits = bytes.littleEndian(21, 4);
                return new Size((int) (bits & 0x3FFF) + 1, (int) (bits >> 14 & 0x3FFF) + 1);
            }
            if (bytes.has(12, "VP8 ") && bytes.has(23, "\235\001\052")) {
                return new Size((int) bytes.littleEndian(26, 2) & 0x3FFF, (int) bytes.littleEndian(28, 2) & 0x3FFF);
            }
        }
        throw damaged(Format.WEBP);
    }

    private static Size bounded(Size size) {
        if (Math.min(size.width(), size.height()) < 1 || Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new BadMedia("The picture is " + size + " pixels. A side must be from 1 to " + LONGEST_SIDE + ".");
        }
        return size;
    }

    private static BadMedia damaged(Format format) {
        return new BadMedia("The " + format + " picture is damaged or cut short.");
    }
}
