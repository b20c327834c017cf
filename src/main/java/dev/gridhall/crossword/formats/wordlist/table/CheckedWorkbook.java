package dev.gridhall.crossword.formats.wordlist.table;

import dev.gridhall.refusal.BrokenRule;
import dev.gridhall.refusal.Reason;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;

/**
 * Checks a workbook against size limits before fastexcel opens it. That library has none: it unpacks any amount,
 * allocates every column up to a cell's own, and takes quadratic time over long numbers and shared formulas.
 */
final class CheckedWorkbook {

    private static final int MAX_UNPACKED_MEGABYTES = 8;
    private static final int MAX_PARTS = 500;
    private static final int MAX_ELEMENTS = 300_000;
    private static final int MAX_ATTRIBUTES = 500;
    private static final int MAX_INDEX_DIGITS = 5;
    private static final int MAX_VALUE_LENGTH = 1000;
    private static final int MAX_SHARED_FORMULAS = 2000;
    private static final int MAX_ARRAY_FORMULAS = 20;
    private static final Pattern ADDRESS_TO_ZZ = Pattern.compile("[A-Z]{1,2}[0-9]{1,7}");

    /** A cell that holds its date as ISO text. fastexcel refuses that type, so the cell is relabelled as text. */
    private static final Pattern ISO_DATE_CELL = Pattern.compile("(<(?:\\w++:)?c\\s[^<>]*?\\bt=[\"'])d(?=[\"'])");

    private final ByteArrayOutputStream repacked = new ByteArrayOutputStream();
    private final XMLInputFactory xml = XMLInputFactory.newFactory();
    private int elements;
    private int sharedFormulas;
    private int arrayFormulas;
    private boolean hasStyles;
    private boolean inSharedText;

    CheckedWorkbook(byte[] workbook) throws IOException {
        xml.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        int room = MAX_UNPACKED_MEGABYTES << 20;
        int parts = 0;

        try (ZipFile zip = ZipFile.builder().setByteArray(workbook).get();
                ZipOutputStream copy = new ZipOutputStream(repacked)) {
            copy.setLevel(Deflater.NO_COMPRESSION);
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                require(++parts <= MAX_PARTS, "has more than " + MAX_PARTS + " parts");
                require(
                        entry.getMethod() == ZipArchiveEntry.DEFLATED || entry.getMethod() == ZipArchiveEntry.STORED,
                        "is packed in an unusual way");
                try (InputStream packed = zip.getInputStream(entry)) {
                    byte[] part = packed.readNBytes(room + 1);
                    room -= part.length;
                    require(room >= 0, "unpacks to more than " + MAX_UNPACKED_MEGABYTES + " MB");
                    check(part);
                    copy.putNextEntry(new ZipEntry(entry.getName()));
                    copy.write(ISO_DATE_CELL
                            .matcher(new String(part, StandardCharsets.ISO_8859_1))
                            .replaceAll("$1str")
                            .getBytes(StandardCharsets.ISO_8859_1));
                }
            }
        }
    }

    /** Returns the workbook repacked as a new zip, which holds only the parts that were checked. */
    byte[] bytes() {
        return repacked.toByteArray();
    }

    boolean hasStyles() {
        return hasStyles;
    }

    private void check(byte[] part) {
        // The XML parser takes quadratic time over one tag's attributes, so they are counted before it starts.
        int attributes = 0;
        for (byte next : part) {
            attributes = next == '<' ? 0 : attributes + (next == '=' ? 1 : 0);
            require(attributes <= MAX_ATTRIBUTES, "is damaged");
        }
        try {
            XMLStreamReader reader = xml.createXMLStreamReader(new ByteArrayInputStream(part));
            while (reader.hasNext()) {
                if (reader.next() == XMLStreamConstants.START_ELEMENT) {
                    check(reader);
                } else if (reader.isEndElement() && reader.getLocalName().equals("c")) {
                    inSharedText = false;
                }
            }
        } catch (XMLStreamException notXml) {
            // A part that is not XML may be a picture. If it is broken XML, fastexcel will fail at the same place.
        }
    }

    private void check(XMLStreamReader element) throws XMLStreamException {
        require(++elements <= MAX_ELEMENTS, "has too many cells");
        switch (element.getLocalName()) {
            case "styleSheet" -> hasStyles = true;
            case "c" -> {
                inSharedText |= "s".equals(element.getAttributeValue(null, "t"));
                String address = element.getAttributeValue(null, "r");
                require(address == null || ADDRESS_TO_ZZ.matcher(address).matches(), "has cells beyond column ZZ");
            }
            case "f" -> {
                String kind = element.getAttributeValue(null, "t");
                require(!"shared".equals(kind) || ++sharedFormulas <= MAX_SHARED_FORMULAS, "has too many formulas");
                require(!"array".equals(kind) || ++arrayFormulas <= MAX_ARRAY_FORMULAS, "has too many formulas");
                requireShortText(element);
            }
            case "v" -> {
                int length = requireShortText(element);
                // A shared string's value is an index, and fastexcel would grow its string table up to any index.
                require(!inSharedText || length <= MAX_INDEX_DIGITS, "is damaged");
            }
            default -> {}
        }
    }

    private static int requireShortText(XMLStreamReader element) throws XMLStreamException {
        int length = 0;
        while (element.next() != XMLStreamConstants.END_ELEMENT) {
            require(!element.isStartElement(), "is damaged");
            length += element.hasText() ? element.getTextLength() : 0;
        }
        require(length <= MAX_VALUE_LENGTH, "has a number or formula of over " + MAX_VALUE_LENGTH + " characters");
        return length;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw Reason.INVALID_WORD_LIST
                    .because("The workbook %s. Copy the list into a new one, or save it as CSV.".formatted(otherwise))
                    .breaking(BrokenRule.FILE_FORMAT);
        }
    }
}
