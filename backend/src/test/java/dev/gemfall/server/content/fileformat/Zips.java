package dev.gemfall.server.content.fileformat;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes zips and workbooks for tests. */
public final class Zips {
    /** A cell's {@code s} is 1 for a day and month, 2 for a time, and 3 for a number with a unit. */
    private static final String STYLES = """
            <styleSheet><numFmts><numFmt numFmtId="164" formatCode="0&quot; days&quot;"/></numFmts>
            <cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="20"/><xf numFmtId="164"/></cellXfs></styleSheet>""";

    private static final String OFFICE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Zips() {}

    /** Of paths, each followed by its text or bytes. */
    public static byte[] zip(Object... pathsAndContents) {
        Map<String, Object> files = new LinkedHashMap<>();
        for (int i = 0; i < pathsAndContents.length; i += 2) {
            files.put((String) pathsAndContents[i], pathsAndContents[i + 1]);
        }
        return zip(files);
    }

    public static byte[] zip(Map<String, ?> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, ?> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(
                        file.getValue() instanceof byte[] raw
                                ? raw
                                : file.getValue().toString().getBytes(UTF_8));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return bytes.toByteArray();
    }

    /**
     * Of sheets' names, each followed by its lines with commas between the cells. A name in brackets is a hidden
     * sheet's. A cell or a sheet that begins with {@code <} is XML.
     */
    public static byte[] workbook(String... namesAndLines) {
        Map<String, String> files = new LinkedHashMap<>();
        StringBuilder sheets = new StringBuilder();
        StringBuilder relations = new StringBuilder();
        for (int i = 0; i < namesAndLines.length; i += 2) {
            String name = namesAndLines[i];
            String lines = namesAndLines[i + 1];
            sheets.append("<sheet name='%s' sheetId='%d' r:id='r%d' state='%s'/>"
                    .formatted(name.replaceAll("[()]", ""), i + 1, i, name.startsWith("(") ? "hidden" : "visible"));
            relations.append("<Relationship Id='r%d' Type='%s/worksheet' Target='worksheets/%d.xml'/>"
                    .formatted(i, RELATIONS, i));
            files.put(
                    "xl/worksheets/" + i + ".xml",
                    "<worksheet>" + (lines.startsWith("<") ? lines : "<sheetData>" + rows(lines) + "</sheetData>")
                            + "</worksheet>");
        }
        files.put("[Content_Types].xml", """
                <Types><Override PartName="/xl/workbook.xml" ContentType="%ssheet.main+xml"/>
                <Override PartName="/xl/styles.xml" ContentType="%sstyles+xml"/></Types>""".formatted(OFFICE, OFFICE));
        files.put(
                "xl/workbook.xml", "<workbook xmlns:r='" + RELATIONS + "'><sheets>" + sheets + "</sheets></workbook>");
        files.put("xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>");
        files.put("xl/styles.xml", STYLES);
        return zip(files);
    }

    static String rows(String lines) {
        StringBuilder xml = new StringBuilder();
        int number = 0;
        for (String line : lines.lines().toList()) {
            xml.append("<row r='").append(++number).append("'>");
            for (String cell : line.split(",", -1)) {
                xml.append(cell(cell));
            }
            xml.append("</row>");
        }
        return xml.toString();
    }

    private static String cell(String text) {
        if (text.startsWith("<")) {
            return text;
        }
        if (text.matches("\\d*")) {
            return text.isEmpty() ? "<c/>" : "<c><v>" + text + "</v></c>";
        }
        return "<c t='inlineStr'><is><t>" + text + "</t></is></c>";
    }
}
