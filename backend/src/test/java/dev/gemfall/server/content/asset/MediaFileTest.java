package dev.gemfall.server.content.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.Uploads;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MediaFileTest {
    private static final String SVG =
            "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 30 20'>";

    @ParameterizedTest
    @CsvSource({"png, image/png", "jpeg, image/jpeg", "gif, image/gif"})
    void aRasterIsKnownByItsContent(String format, String type) {
        StoredFile file =
                MediaFile.of(Uploads.picture(format, 30, 20, 0xFF00FF)).file();

        assertThat(file.format().type()).isEqualTo(type);
        assertThat(file.size()).isEqualTo(new PictureSize(30, 20));
    }

    @Test
    void soIsWebp() {
        byte[] lossless = bytes("RIFF\022\0\0\0WEBPVP8L\005\0\0\0\057\035\300\004\0\0");

        assertThat(MediaFile.of(lossless).file().size()).isEqualTo(new PictureSize(30, 20));
        assertRefused(Arrays.copyOf(lossless, 22), "damaged");
    }

    @Test
    void soAreSounds() {
        String frame = "\377\373\220\0" + "\0".repeat(413);

        assertThat(Stream.of(
                                Uploads.wav(100),
                                bytes(frame + frame),
                                bytes("ID3\004\0\0\0\0\0\002ab" + frame + frame),
                                bytes("OggS" + "\0".repeat(22) + "\001\023OpusHead"),
                                bytes("fLaC\0\0\0\042"),
                                bytes("\0\0\0\030ftypM4A "))
                        .map(sound -> MediaFile.of(sound).file().format()))
                .containsExactly(
                        MediaFormat.WAV,
                        MediaFormat.MP3,
                        MediaFormat.MP3,
                        MediaFormat.OGG,
                        MediaFormat.FLAC,
                        MediaFormat.M4A);
        assertRefused(bytes(frame), "neither a picture");
        assertRefused(bytes("ID3<script>alert(1)</script>"), "neither a picture");
        assertRefused(bytes("RIFF\0\0\0\0WAVE<script>"), "damaged");
    }

    @Test
    void whatIsNoPictureOrTooLargeIsRefusedWithItsCause() {
        byte[] png = Uploads.png(300, 300, 0x123456);

        assertRefused(new byte[0], "empty");
        assertRefused(Uploads.text("<html><script>alert(1)</script></html>"), "<html>");
        assertRefused(Uploads.text("GIF89a<script>alert(1)</script>"), "damaged");
        assertRefused(Uploads.text("--boundary\r\nContent-Disposition: form-data"), "form");
        assertRefused(Arrays.copyOf(png, png.length / 2), "cut short");
        assertRefused(Arrays.copyOf(png, 5 << 20), "4 MB");
        assertRefused(Uploads.png(4097, 1, 0), "4097 × 1");
        assertRefused(Uploads.text("<svg viewBox='0 0 1 1'/>"), "xmlns");
        assertRefused(Uploads.text("<svg xmlns='http://www.w3.org/2000/svg'/>"), "no size");
        assertRefused(Uploads.text(SVG + "\n<g></svg>"), "line 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <script>alert(1)</script>                                                    | <script>
            <s:script xmlns:s='http://www.w3.org/2000/svg'/>                             | <script>
            <g onLoad='alert(1)'/>                                                       | onLoad
            <a xlink:href=' javascript:alert(1)'/>                                       | javascript:
            <a><set attributeName='xlink:href' to='javascript:alert(1)'/></a>            | animates
            <foreignObject><img xmlns='http://www.w3.org/1999/xhtml'/></foreignObject>   | <img>
            <image href='other.png'/>                                                    | other.png
            <use href='data:image/svg+xml;base64,AAAA'/>                                 | outside
            <image href='data:image/png;base64,AAAA'/>                                   | embedded
            <g fill='url( "other.svg#a")'/>                                              | other.svg
            <g style='fill: \\75 rl(other.svg)'/>                                        | other.svg
            <style>@im<![CDATA[port "other.css";]]></style>                              | other.css
            <?xml-stylesheet href='other.xsl'?>                                          | other.xsl
            """)
    void anSvgThatCouldRunOrFetchIsRefusedWithItsCause(String inside, String cause) {
        assertRefused(Uploads.text(SVG + inside + "</svg>"), cause);
        assertRefused((SVG + inside + "</svg>").getBytes(StandardCharsets.UTF_16), cause);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<!ENTITY a SYSTEM 'other.txt'>",
                "<!ENTITY b 'ha'><!ENTITY a '&b;&b;'>",
                "<!ENTITY % a SYSTEM 'other.dtd'>%a;"
            })
    void soIsOneWithEntities(String declarations) {
        assertRefused(Uploads.text("<!DOCTYPE svg [" + declarations + "]>" + SVG + "&a;</svg>"), "entity");
    }

    @Test
    void soIsOneThatEmbedsTooManyPixels() {
        byte[] webp = bytes("RIFF\022\0\0\0WEBPVP8L\005\0\0\0\057\377\317\377\003\0");
        String image =
                "<image href='data:image/webp;base64," + Base64.getEncoder().encodeToString(webp) + "'/>";

        assertThat(MediaFile.of(webp).file().size()).isEqualTo(new PictureSize(4096, 4096));
        assertThat(MediaFile.of(Uploads.text(SVG + image.repeat(3) + "</svg>"))
                        .file()
                        .format())
                .isEqualTo(MediaFormat.SVG);
        assertRefused(Uploads.text(SVG + image.repeat(4) + "</svg>"), "64 million pixels");
    }

    @Test
    void whatDrawingProgramsSaveIsTaken() {
        String inkscape = """
                \uFEFF<?xml version="1.0" encoding="UTF-8" standalone="no"?>
                <svg width="25.4mm" height="12.7mm" xmlns="http://www.w3.org/2000/svg"
                   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
                   xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" inkscape:export-filename="C:\\art\\a.png">
                  <metadata><rdf:type rdf:resource="http://purl.org/dc/dcmitype/StillImage"/></metadata>
                  <path inkscape:only-selected="false" style="fill:url(#g);font-family:'Sans'" d="M0 0h9v9z"/>
                </svg>""";
        String illustrator = """
                <!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
                  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:i="&ns_ai;" viewBox="0,0,96,48" xml:space="preserve">
                <style type="text/css">.st0{fill:url("#SVGID_1_");}</style>
                <switch><foreignObject requiredExtensions="&ns_ai;"/><g i:extraneous="self"/></switch></svg>""";
        String figma = """
                <svg width="96" height="48" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink">
                <foreignObject><div xmlns="http://www.w3.org/1999/xhtml" style="clip-path:url(#b)"></div></foreignObject>
                <use xlink:href="#i"/><image id="i" xlink:href="data:image/png;base64,%s"/></svg>""".formatted(Base64.getEncoder().encodeToString(Uploads.png(2, 2, 0)));

        assertThat(Stream.of(inkscape, illustrator, figma)
                        .map(svg -> MediaFile.of(Uploads.text(svg)).file().size()))
                .containsOnly(new PictureSize(96, 48));
    }

    @Test
    void aFileWithBytesChangedOrCutIsTakenOrRefusedAndNothingElse() {
        Random random = new Random(6);
        List<byte[]> samples = List.of(
                Uploads.png(9, 9, 7),
                Uploads.picture("jpeg", 9, 9, 7),
                Uploads.picture("gif", 9, 9, 7),
                Uploads.wav(9),
                Uploads.text(SVG + "<g style='fill: url(#a)'/></svg>"));
        int refused = 0;
        for (int i = 0; i < 500; i++) {
            byte[] sample = samples.get(i % samples.size());
            byte[] changed = Arrays.copyOf(sample, sample.length - random.nextInt(2) * random.nextInt(sample.length));
            changed[random.nextInt(changed.length)] = (byte) random.nextInt();
            try {
                assertThat(MediaFile.of(changed).file().bytes()).isEqualTo(changed.length);
            } catch (BadMediaException bad) {
                refused++;
            }
        }
        assertThat(refused).isBetween(100, 499);
    }

    private static byte[] bytes(String oneACharacter) {
        return oneACharacter.getBytes(StandardCharsets.ISO_8859_1);
    }

    private static void assertRefused(byte[] content, String cause) {
        assertThatThrownBy(() -> MediaFile.of(content))
                .isInstanceOf(BadMediaException.class)
                .hasMessageContaining(cause);
    }
}
