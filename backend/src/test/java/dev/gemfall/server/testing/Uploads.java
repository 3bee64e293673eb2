package dev.gemfall.server.testing;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;

/** Makes the files that an admin uploads, and sends them. */
public final class Uploads {
    private Uploads() {}

    /** All of one colour, such as {@code 0xFF00FF}. */
    public static byte[] png(int width, int height, int rgb) {
        return picture("png", width, height, rgb);
    }

    /** In any format that ImageIO writes. */
    public static byte[] picture(String format, int width, int height, int rgb) {
        BufferedImage image = format.equals("gif") ? indexed(width, height, rgb) : inFullColour(width, height, rgb);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, format, file);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return file.toByteArray();
    }

    private static BufferedImage inFullColour(int width, int height, int rgb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        Arrays.fill(((DataBufferInt) image.getRaster().getDataBuffer()).getData(), rgb);
        return image;
    }

    /** ImageIO takes seconds to find the palette of a large picture that has none. */
    private static BufferedImage indexed(int width, int height, int rgb) {
        IndexColorModel palette = new IndexColorModel(8, 2, new int[] {rgb, rgb}, 0, false, -1, DataBuffer.TYPE_BYTE);
        return new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette);
    }

    /** A buzz of so many samples, at 8,000 a second and a byte each. */
    public static byte[] wav(int samples) {
        byte[] buzz = new byte[samples];
        for (int sample = 0; sample < samples; sample++) {
            buzz[sample] = (byte) (118 + sample % 20);
        }
        return wav(buzz);
    }

    public static byte[] wav(byte[] samples) {
        ByteBuffer file = ByteBuffer.allocate(44 + samples.length).order(ByteOrder.LITTLE_ENDIAN);
        file.put(text("RIFF")).putInt(36 + samples.length).put(text("WAVEfmt ")).putInt(16);
        file.putShort((short) 1).putShort((short) 1).putInt(8000).putInt(8000);
        file.putShort((short) 1).putShort((short) 8).put(text("data")).putInt(samples.length);
        return file.put(samples).array();
    }

    public static byte[] text(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** A zip of files and a {@code skin.json}, which may be written with single quotes and bare keys. */
    public static byte[] skin(String manifest, Map<String, byte[]> files) {
        Map<String, byte[]> all = new TreeMap<>(files);
        all.put("skin.json", text(Client.json(manifest).toString()));
        return zip(all);
    }

    public static byte[] zip(Map<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    public static Map<String, byte[]> unzip(byte[] bytes) {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), zip.readAllBytes());
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return files;
    }

    /** Claims the type that curl does when it is told none. */
    public static Answer put(Client admin, String path, byte[] file) {
        return admin.with("Content-Type", "application/x-www-form-urlencoded")
                .send("PUT", path, BodyPublishers.ofByteArray(file));
    }

    public static HttpResponse<byte[]> download(Client client, String path) {
        HttpRequest.Builder request =
                HttpRequest.newBuilder(client.address().resolve("/api/v1/").resolve(path));
        client.headers().forEach(request::header);
        return Client.HTTP
                .sendAsync(request.build(), BodyHandlers.ofByteArray())
                .join();
    }

    /** Puts the built-in skin back, and deletes every other skin and every asset. */
    public static void removeAll(Client admin) {
        admin.post("admin/skins/gemfall/activation", Map.of()).ok();
        for (String list : List.of("admin/skins", "admin/assets")) {
            for (JsonNode item : admin.get(list + "?limit=200").ok().get("items")) {
                if (!item.path("builtIn").asBoolean(false)) {
                    String name = UriUtils.encodePath(item.get("name").asString(), StandardCharsets.UTF_8);
                    admin.with("If-Match", "*").delete(list + "/" + name).ok();
                }
            }
        }
    }
}
