package dev.gemfall.server.content.fileformat;

import static org.springframework.util.xml.DomUtils.getChildElements;

import dev.gemfall.rules.tree.SpellingHints;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Turns Tiled's XML into the tree that the same map or tileset has as JSON, so that one reader serves both. */
final class TmxParser {
    private static final Pattern OPENING = Pattern.compile("\\s*<[?!\\p{L}]");

    /** Old versions of Tiled name their DTD. It is cut out unread, and the parser refuses any other. */
    private static final Pattern PLAIN_DOCTYPE = Pattern.compile("<!DOCTYPE\\s[^<>\\[]*>");

    private static final int DEEPEST = 32;
    private static final Map<String, String> LAYER_TYPES =
            Map.of("layer", "tilelayer", "group", "group", "objectgroup", "objectgroup", "imagelayer", "imagelayer");

    /** Elements that JSON lists under their plural. */
    private static final Set<String> LISTED = Set.of("tileset", "tile");

    private TmxParser() {}

    static boolean opens(String text) {
        return OPENING.matcher(text).lookingAt();
    }

    static Map<String, Object> parse(String text) {
        Element root = document(text);
        if (!Set.of("map", "tileset").contains(name(root))) {
            throw BadFileProblems.ofOtherFormat(
                    "It is XML with the root " + SpellingHints.quote(name(root)) + ", not a Tiled map.");
        }
        Map<String, Object> tree = tree(root);
        tree.put("type", name(root));
        return tree;
    }

    private static Element document(String text) {
        // Nothing may come before an XML declaration, but a paste often leaves an empty line there.
        String xml = text.stripLeading();
        int linesBefore = (int) text.chars()
                .limit(text.length() - xml.length())
                .filter(c -> c == '\n')
                .count();
        xml = PLAIN_DOCTYPE.matcher(xml).replaceFirst(doctype -> doctype.group().replaceAll("[^\\n]", ""));
        try {
            return parser().parse(new InputSource(new StringReader(xml))).getDocumentElement();
        } catch (ParserConfigurationException unsupported) {
            throw new IllegalStateException(unsupported);
        } catch (SAXException | IOException broken) {
            int line = broken instanceof SAXParseException at ? Math.max(1, at.getLineNumber()) : 1;
            throw BadFileProblems.atLine(
                    linesBefore + line,
                    xml.contains("<!DOCTYPE")
                            ? "XML that declares entities or a DTD of its own is not read. Take out its DOCTYPE."
                            : "This is not valid XML. " + broken.getMessage());
        }
    }

    private static DocumentBuilder parser() throws ParserConfigurationException {
        DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
        factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
        factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
        factory.setAttribute("jdk.xml.maxElementDepth", DEEPEST);
        DocumentBuilder parser = factory.newDocumentBuilder();
        parser.setErrorHandler(new DefaultHandler()); // The parser's own prints each error.
        return parser;
    }

    private static Map<String, Object> tree(Element element) {
        Map<String, Object> tree = attributes(element);
        MultiValueMap<String, Object> lists = new LinkedMultiValueMap<>();
        for (Element child : getChildElements(element)) {
            String name = name(child);
            if (LAYER_TYPES.containsKey(name)) {
                Map<String, Object> layer = tree(child);
                layer.put("type", LAYER_TYPES.get(name));
                lists.add("layers", layer);
            } else if (LISTED.contains(name)) {
                lists.add(name + "s", tree(child));
            } else if (name.equals("properties")) {
                lists.addAll(name, properties(child));
            } else if (name.equals("image")) {
                tree.put(name, attributes(child).getOrDefault("source", ""));
            } else if (name.equals("data")) {
                tree.putAll(data(child));
            }
        }
        tree.putAll(lists);
        return tree;
    }

    private static List<Map<String, Object>> properties(Element parent) {
        return getChildElements(parent).stream().map(TmxParser::property).toList();
    }

    /** Or an item of a list. A value of several lines is the element's text. */
    private static Map<String, Object> property(Element element) {
        Map<String, Object> property = attributes(element);
        property.putIfAbsent(
                "value",
                switch (new LenientObject(property).word("type")) {
                    case "list" -> properties(element);
                    case "class" -> members(element);
                    default -> element.getTextContent();
                });
        return property;
    }

    private static Map<String, Object> members(Element property) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (LenientObject member : new LenientObject(tree(property)).nodes("properties")) {
            members.put(member.text("name"), Objects.requireNonNull(member.get("value")));
        }
        return members;
    }

    private static Map<String, Object> data(Element element) {
        Map<String, Object> data = attributes(element);
        List<Object> chunks = new ArrayList<>();
        List<Object> tiles = new ArrayList<>();
        for (Element child : getChildElements(element)) {
            if (name(child).equals("chunk")) {
                chunks.add(data(child));
            } else {
                tiles.add(attributes(child).getOrDefault("gid", "0"));
            }
        }
        if (chunks.isEmpty()) {
            data.put("data", tiles.isEmpty() ? element.getTextContent() : tiles);
        } else {
            data.put("chunks", chunks);
        }
        return data;
    }

    private static Map<String, Object> attributes(Element element) {
        Map<String, Object> attributes = new LinkedHashMap<>();
        NamedNodeMap all = element.getAttributes();
        for (int i = 0; i < all.getLength(); i++) {
            attributes.put(FileText.fold(all.item(i).getNodeName()), all.item(i).getNodeValue());
        }
        return attributes;
    }

    private static String name(Element element) {
        return FileText.fold(element.getTagName());
    }
}
