package dev.gemfall.server.content.asset;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Pictures made of pixels. A small file can unfold into gigabytes, so the size is checked before anything is decoded. */
final class RasterImageCheck {
    private static final int LONGEST_SIDE = 4096;

    private RasterImageCheck() {}

    static Optional<MediaFormat> recognise(HeaderByteReader bytes) {
        if (bytes.has(0, "\211PNG\r\n\032\n")) {
            return Optional.of(MediaFormat.PNG);
        }
        if (bytes.has(0, "\377\330\377")) {
            return Optional.of(MediaFormat.JPG);
        }
        if (bytes.has(0, "GIF87a") || bytes.has(0, "GIF89a")) {
            return Optional.of(MediaFormat.GIF);
        }
        return bytes.has(0, "RIFF") && bytes.has(8, "WEBP") ? Optional.of(MediaFormat.WEBP) : Optional.empty();
    }

    static PictureSize check(byte[] content, MediaFormat format) {
        return format == MediaFormat.WEBP
                ? bounded(sizeOfWebp(new HeaderByteReader(content)))
                : decode(content, format);
    }

    private static PictureSize decode(byte[] content, MediaFormat format) {
        ImageReader reader = ImageIO.getImageReadersByMIMEType(format.type()).next();
        try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(content))) {
            reader.setInput(input, true, true);
            PictureSize size = bounded(new PictureSize(reader.getWidth(0), reader.getHeight(0)));
            // Every row is read, which finds damage, but few are kept.
            ImageReadParam sample = reader.getDefaultReadParam();
            sample.setSourceSubsampling(16, 16, 0, 0);
            if (reader.canReadRaster()) {
                // This also reads a JPEG in CMYK, which browsers show and Java cannot convert.
                reader.readRaster(0, sample);
            } else {
                reader.read(0, sample);
            }
            if (format == MediaFormat.GIF) {
                // The first frame may cover only a part of the picture.
                HeaderByteReader bytes = new HeaderByteReader(content);
                return bounded(new PictureSize(
                        Math.max(size.width(), (int) bytes.littleEndian(6, 2)),
                        Math.max(size.height(), (int) bytes.littleEndian(8, 2))));
            }
            return size;
        } catch (BadMediaException tooLarge) {
            throw tooLarge;
        } catch (IOException | RuntimeException unreadable) {
            // The decoders throw all sorts at a damaged file.
            throw damaged(format);
        } finally {
            reader.dispose();
        }
    }

    /** Java has no decoder for WebP, so only its headers are read. */
    private static PictureSize sizeOfWebp(HeaderByteReader bytes) {
        if (bytes.littleEndian(4, 4) + 8 <= bytes.length()) {
            if (bytes.has(12, "VP8X")) {
                return new PictureSize((int) bytes.littleEndian(24, 3) + 1, (int) bytes.littleEndian(27, 3) + 1);
            }
            if (bytes.has(12, "VP8L") && bytes.at(20) == 0x2F) {
                long bits = bytes.littleEndian(21, 4);
                return new PictureSize((int) (bits & 0x3FFF) + 1, (int) (bits >> 14 & 0x3FFF) + 1);
            }
            if (bytes.has(12, "VP8 ") && bytes.has(23, "\235\001\052")) {
                return new PictureSize(
                        (int) bytes.littleEndian(26, 2) & 0x3FFF, (int) bytes.littleEndian(28, 2) & 0x3FFF);
            }
        }
        throw damaged(MediaFormat.WEBP);
    }

    private static PictureSize bounded(PictureSize size) {
        if (Math.min(size.width(), size.height()) < 1 || Math.max(size.width(), size.height()) > LONGEST_SIDE) {
            throw new BadMediaException(
                    "The picture is " + size + " pixels. A side must be from 1 to " + LONGEST_SIDE + ".");
        }
        return size;
    }

    private static BadMediaException damaged(MediaFormat format) {
        return new BadMediaException("The " + format + " picture is damaged or cut short.");
    }
}
