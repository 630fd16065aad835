package org.hlscosim.cosim.report;

import java.io.IOException;
import java.io.OutputStream;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.hlscosim.golden.check.Difference;
import org.hlscosim.golden.check.Verdict;

/** A report for CI servers: one test a run. Bad input and a run that compared nothing are errors, never skips. */
public final class JunitReport {
    private JunitReport() {}

    public static void write(Report report, OutputStream out) throws IOException {
        int cutShort = report.error().isEmpty() ? 0 : 1;
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, "UTF-8");
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", "hlscosim");
            xml.writeAttribute("tests", Integer.toString(report.runs().size() + cutShort));
            xml.writeAttribute("failures", Long.toString(count(report, Verdict.FAIL)));
            xml.writeAttribute("errors", Long.toString(count(report, Verdict.UNCHECKED) + cutShort));
            for (RunReport run : report.runs()) {
                writeRun(xml, run);
            }
            if (cutShort > 0) {
                startTest(xml, "hlscosim", "input");
                writeResult(xml, "error", "bad-input", report.error(), report.error());
            }
            xml.writeEndDocument();
            xml.flush();
        } catch (XMLStreamException failure) {
            throw new IOException(failure.getMessage(), failure.getNestedException());
        }
    }

    private static long count(Report report, Verdict verdict) {
        return report.runs().stream()
                .filter(run -> run.result().verdict() == verdict)
                .count();
    }

    private static void writeRun(XMLStreamWriter xml, RunReport run) throws XMLStreamException {
        startTest(
                xml,
                "hlscosim." + run.kernel().name(),
                run.actualSide() + " against " + run.expectedSide() + ", " + run.cases());
        String text = TextReport.of(run);
        switch (run.result().verdict()) {
            case FAIL -> {
                Difference first = run.result().findings().get(0).difference();
                writeResult(xml, "failure", first.cause().toString(), first.explanation(), text);
            }
            case UNCHECKED -> writeResult(xml, "error", "unchecked", "nothing was compared", text);
            case PASS -> writeResult(xml, "system-out", "", "", text);
        }
    }

    private static void startTest(XMLStreamWriter xml, String className, String name) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", legal(className));
        xml.writeAttribute("name", legal(name));
    }

    /** Writes a test's one child, and ends the test. */
    private static void writeResult(XMLStreamWriter xml, String element, String type, String message, String text)
            throws XMLStreamException {
        xml.writeStartElement(element);
        if (!type.isEmpty()) {
            xml.writeAttribute("type", type);
            xml.writeAttribute("message", legal(message));
        }
        xml.writeCharacters(legal(text));
        xml.writeEndElement();
        xml.writeEndElement();
    }

    /** XML has no way at all to write most control characters. */
    private static String legal(String text) {
        return text.replaceAll("[[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]&&[^\\n\\t]]", "?");
    }
}
