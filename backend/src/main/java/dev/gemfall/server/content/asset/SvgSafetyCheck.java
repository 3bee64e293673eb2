package dev.gemfall.server.content.asset;

import dev.gemfall.rules.tree.SpellingHints;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;

/**
 * Refuses an SVG that could run or fetch anything. The policy that files are served with would stop that too; this tells
 * the maker now, and protects apps that show the file in some other way.
 */
final class SvgSafetyCheck extends DefaultHandler2 {
    private static final String NAMESPACE = "http://www.w3.org/2000/svg";
    private static final String HTML = "http://www.w3.org/1999/xhtml";
    private static final Set<String> ACTIVE = Set.of("script", "handler", "listener", "iframe", "embed", "object");

    /** Illustrator abbreviates its namespaces with entities. These are short, and cannot nest. */
    private static final Pattern NAMESPACE_NAME =
            Pattern.compile("http://(ns\\.adobe\\.com|www\\.w3\\.org)/[\\w./]{1,60}");

    private static final Pattern LENGTH = Pattern.compile("\\s*(\\d*\\.?\\d+)(px|pt|pc|mm|cm|in)?\\s*");
    private static final String NUMBER = "([-+]?\\d*\\.?\\d+(?:[eE][-+]?\\d+)?)";
    private static final Pattern VIEW_BOX =
            Pattern.compile("\\s*" + String.join("[\\s,]+", Collections.nCopies(4, NUMBER)) + "\\s*");
    private static final int LONGEST_MEASURE = 200;

    private final SvgReferenceCheck references = new SvgReferenceCheck();
    private final StringBuilder styles = new StringBuilder();
    private int openStyles;
    private PictureSize size = PictureSize.NONE;

    private SvgSafetyCheck() {}

    /** Any XML, in UTF-8 or UTF-16. {@link #check} says what else it must be. */
    static Optional<MediaFormat> recognise(HeaderByteReader bytes) {
        int offset = 0;
        while (offset < bytes.length() && "\357\273\277\376\377\0 \t\r\n".indexOf(bytes.at(offset)) >= 0) {
            offset++;
        }
        return bytes.has(offset, "<") ? Optional.of(MediaFormat.SVG) : Optional.empty();
    }

    static PictureSize check(byte[] content) {
        SvgSafetyCheck svg = new SvgSafetyCheck();
        try {
            SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
            factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
            factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
            factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
            factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
            SAXParser parser = factory.newSAXParser();
            parser.setProperty("http://xml.org/sax/properties/declaration-handler", svg);
            parser.setProperty("jdk.xml.maxElementDepth", "200");
            parser.parse(new ByteArrayInputStream(content), svg);
        } catch (SAXParseException broken) {
            throw new BadMediaException(
                    "The SVG is not well-formed XML, at line " + broken.getLineNumber() + ": " + broken.getMessage());
        } catch (SAXException | IOException unreadable) {
            throw new BadMediaException("The SVG cannot be read as XML: " + unreadable.getMessage());
        } catch (ParserConfigurationException impossible) {
            throw new IllegalStateException("The JDK's own parser has these features", impossible);
        }
        svg.references.checkStyle(svg.styles.toString());
        return svg.size;
    }

    @Override
    public void startElement(String namespace, String name, String qualifiedName, Attributes attributes) {
        if (size.equals(PictureSize.NONE)) {
            size = sizeOfRoot(namespace, name, attributes);
        }
        if (ACTIVE.contains(name.toLowerCase(Locale.ROOT))) {
            throw new BadMediaException(
                    "The SVG has a <" + name + "> element. A picture may not hold a script or a page.");
        }
        // Figma draws blurs and angular gradients as a styled div.
        if (namespace.equals(HTML) && !name.equals("div")) {
            throw new BadMediaException(
                    "The SVG has the HTML element <" + SpellingHints.shorten(name) + ">. Convert it to paths.");
        }
        for (int i = 0; i < attributes.getLength(); i++) {
            checkAttribute(attributes.getURI(i), attributes.getLocalName(i), attributes.getValue(i));
        }
        openStyles += name.equals("style") ? 1 : 0;
    }

    @Override
    public void endElement(String namespace, String name, String qualifiedName) {
        openStyles -= name.equals("style") ? 1 : 0;
    }

    @Override
    public void characters(char[] text, int start, int length) {
        if (openStyles > 0) {
            styles.append(text, start, length);
        }
    }

    @Override
    public void processingInstruction(String target, String data) {
        if (target.equalsIgnoreCase("xml-stylesheet")) {
            throw SvgReferenceCheck.outside(data);
        }
    }

    @Override
    public void internalEntityDecl(String name, String value) {
        if (!NAMESPACE_NAME.matcher(value).matches()) {
            throw entity(name);
        }
    }

    @Override
    public void externalEntityDecl(String name, @Nullable String publicId, String systemId) {
        throw entity(name);
    }

    @Override
    public void skippedEntity(String name) {
        throw entity(name);
    }

    private static BadMediaException entity(String name) {
        return new BadMediaException(
                "The SVG has the XML entity " + SpellingHints.quote(name) + ". Save it as plain SVG.");
    }

    private void checkAttribute(String namespace, String name, String value) {
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.equals("href") || lower.equals("src")) {
            references.checkLink(value);
        } else if (namespace.equals(XMLConstants.XML_NS_URI) && lower.equals("base")) {
            throw SvgReferenceCheck.outside(value);
        } else if (namespace.isEmpty()) {
            // Those in other namespaces are an editor's notes, which browsers ignore.
            if (lower.startsWith("on")) {
                throw new BadMediaException(
                        "The SVG has the event handler " + SpellingHints.quote(name) + ", which is a script.");
            }
            if (lower.equals("attributename") && value.strip().matches("(?is)on.*|(.*:)?href")) {
                throw new BadMediaException(
                        "The SVG animates " + SpellingHints.quote(value) + ", which could run a script.");
            }
            references.checkStyle(value);
        }
    }

    private static PictureSize sizeOfRoot(String namespace, String name, Attributes root) {
        if (!name.equals("svg")) {
            throw new BadMediaException(
                    "This is a document of <" + SpellingHints.shorten(name) + ">, not an SVG picture.");
        }
        if (!namespace.equals(NAMESPACE)) {
            throw new BadMediaException("The SVG needs xmlns=\"" + NAMESPACE + "\", or browsers will not draw it.");
        }
        double width = pixels(measure(root, "width"));
        double height = pixels(measure(root, "height"));
        Matcher box = VIEW_BOX.matcher(measure(root, "viewBox"));
        if ((width == 0 || height == 0) && box.matches()) {
            width = Double.parseDouble(box.group(3));
            height = Double.parseDouble(box.group(4));
        }
        if (width <= 0 || height <= 0) {
            throw new BadMediaException("The SVG has no size. Give it a viewBox, or a width and a height.");
        }
        return new PictureSize((int) Math.max(1, Math.rint(width)), (int) Math.max(1, Math.rint(height)));
    }

    private static String measure(Attributes root, String name) {
        String value = root.getValue(name);
        return value == null || value.length() > LONGEST_MEASURE ? "" : value;
    }

    /** Zero for a length that depends on where the picture is shown, such as 100%. */
    private static double pixels(String length) {
        Matcher match = LENGTH.matcher(length);
        if (!match.matches()) {
            return 0;
        }
        double toTheInch = switch (Objects.requireNonNullElse(match.group(2), "px")) {
            case "pt" -> 72;
            case "pc" -> 6;
            case "mm" -> 25.4;
            case "cm" -> 2.54;
            case "in" -> 1;
            default -> 96;
        };
        return Double.parseDouble(match.group(1)) * 96 / toTheInch;
    }
}
