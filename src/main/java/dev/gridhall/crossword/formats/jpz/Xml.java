package dev.gridhall.crossword.formats.jpz;

import dev.gridhall.crossword.formats.grid.BadFiles;
import dev.gridhall.crossword.formats.grid.Html;
import dev.gridhall.refusal.Reason;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.CDataNode;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.nodes.Node;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.springframework.util.StringUtils;

/**
 * Parses the XML of puzzle files with Jsoup, which accepts the HTML entities and bare ampersands that real files have,
 * and never resolves external entities.
 */
final class Xml {

    private static final int MAX_ATTRIBUTES = 100_000;
    private static final int MAX_NAMESPACES = 32;
    private static final int MAX_DEPTH = 16;
    private static final Pattern ENTITY = Pattern.compile("(?i)<!ENTITY\\s++(\\S++)");

    private Xml() {}

    static Element parse(String text) {
        if (ENTITY.matcher(text).results().anyMatch(entity -> !Entities.isNamedEntity(entity.group(1)))) {
            throw Reason.INVALID_PUZZLE.because(
                    "The file declares entities of its own, which are not read. Write their text in place.");
        }
        if (StringUtils.countOccurrencesOf(text, "=") > MAX_ATTRIBUTES
                || StringUtils.countOccurrencesOf(text, "xmlns:") > MAX_NAMESPACES) {
            throw BadFiles.tooLarge("The XML holds more than any crossword needs.");
        }
        return Parser.xmlParser().setMaxDepth(MAX_DEPTH).parseInput(text, "");
    }

    /** Finds child elements by local name alone, since files misspell the namespace or leave it out. */
    static List<Element> children(Element parent, String name) {
        return parent.children().stream()
                .filter(child -> child.tag().localName().equals(name))
                .toList();
    }

    static Optional<Element> child(Element parent, String name) {
        return children(parent, name).stream().findFirst();
    }

    /** The text of the first child with this name, or empty if there is none. */
    static String text(Element parent, String name) {
        return child(parent, name).map(Xml::html).map(Html::toText).orElse("");
    }

    static String html(Element element) {
        StringBuilder html = new StringBuilder();
        element.childNodes().forEach(node -> appendHtml(node, html));
        return html.toString();
    }

    private static void appendHtml(Node node, StringBuilder html) {
        if (node instanceof TextNode text) {
            html.append(node instanceof CDataNode ? text.getWholeText() : Html.escape(text.getWholeText()));
        } else if (node instanceof Element element) {
            String name = element.tag().localName();
            String tag =
                    Set.of("sub", "sup", "br", "p", "i", "b", "em", "strong").contains(name) ? name : "span";
            html.append('<').append(tag).append('>');
            element.childNodes().forEach(child -> appendHtml(child, html));
            html.append("</").append(tag).append('>');
        }
    }
}
