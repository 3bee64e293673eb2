package dev.gemfall.server.content.fileformat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * A workbook's XML, checked and packed again. The library that reads workbooks sets no limit on what it unpacks, on the
 * depth of elements or on the width of a row, so it gets nothing else.
 */
record WorkbookXml(InputStream zip, boolean hasMergedCells) {
    private static final int DEEPEST = 32;
    private static final int MOST_COLUMNS = 16_384;
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}\\d{1,7}");
    private static final Pattern XML_FILE = Pattern.compile("(?is).*\\.(xml|rels)");

    /** @throws SAXException if no spreadsheet would have written it */
    static WorkbookXml of(Map<String, byte[]> files) throws IOException, SAXException, ParserConfigurationException {
        SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        SAXParser parser = factory.newSAXParser();
        parser.setProperty("jdk.xml.maxElementDepth", DEEPEST);
        Check check = new Check();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                if (XML_FILE.matcher(file.getKey()).matches()) {
                    parser.parse(new ByteArrayInputStream(file.getValue()), check);
                    zip.putNextEntry(new ZipEntry(file.getKey()));
                    zip.write(file.getValue());
                }
            }
        }
        return new WorkbookXml(new ByteArrayInputStream(bytes.toByteArray()), check.merged);
    }

    private static final class Check extends DefaultHandler {
        private boolean merged;
        private boolean inRow;
        private int columns;

        @Override
        public void startElement(String namespace, String name, String written, Attributes attributes)
                throws SAXException {
            merged |= name.equals("mergeCell");
            inRow |= name.equals("row");
            if (inRow && name.equals("c")) {
                if (++columns > MOST_COLUMNS) {
                    throw new SAXException("A row is too wide");
                }
                for (int i = 0; i < attributes.getLength(); i++) {
                    if (attributes.getLocalName(i).equals("r")
                            && !ADDRESS.matcher(attributes.getValue(i)).matches()) {
                        throw new SAXException("A cell is outside the sheet");
                    }
                }
            }
        }

        @Override
        public void endElement(String namespace, String name, String written) {
            if (name.equals("row")) {
                inRow = false;
                columns = 0;
            }
        }
    }
}
