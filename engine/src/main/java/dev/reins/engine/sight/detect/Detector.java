package dev.reins.engine.sight.detect;

import boofcv.struct.image.GrayU8;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.TextReader;
import dev.reins.engine.sight.TextReader.Reading;
import dev.reins.engine.sight.TextReader.Urgency;
import dev.reins.engine.time.Futures;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The built-in detector. It searches on the caller's thread, and the reader then reads on its own. */
public final class Detector {
    private static final int MAX_ELEMENTS = 150;
    private static final int MAX_NEAR = 6;
    private static final int LEGIBLE = 45;
    private static final int LIKELY = 60;
    private static final int SURE = 80;
    private static final int CERTAIN = 90;
    private static final int FAINT = 80;
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]{2}");
    private static final Pattern SPECKS = Pattern.compile("^[|_‘’,.\\s]+|[|_‘’,\\s]+$");
    private static final Pattern CHARACTER = Pattern.compile("[\\p{Lu}\\p{N}+]");

    private final TextReader reader;

    public Detector(TextReader reader) {
        this.reader = new RememberingReader(reader);
    }

    /** The box of what a press at the point would act on, or else the point's surroundings. */
    public static Rect thingAt(Frame frame, Point point) {
        return Neighbourhood.of(frame, point).stream()
                .findFirst()
                .map(Element::box)
                .orElseGet(() -> Rect.at(point).grown(frame.height() / 20, frame.height() / 40))
                .intersection(frame.bounds());
    }

    /** The buttons and text in a part of the frame, which must stay as it is until the result is done. */
    public CompletableFuture<List<Labelled>> findIn(Frame frame, Rect part) {
        List<Element> elements = Element.from(LineFinder.linesIn(frame, part), new Outlines(frame)).stream()
                .limit(MAX_ELEMENTS)
                .toList();
        return labelsOf(frame, elements, Urgency.IN_TURN);
    }

    /** The same, for only those that a way across the frame touches. */
    public CompletableFuture<List<Labelled>> findAlong(Frame frame, List<Point> way) {
        Rect band = way.stream()
                .map(point -> Neighbourhood.bandAround(frame, point))
                .reduce(Rect::union)
                .orElseThrow();
        List<Element> touched = Element.from(LineFinder.linesIn(frame, band), new Outlines(frame)).stream()
                .filter(element -> way.stream().anyMatch(element.box()::contains))
                .limit(MAX_ELEMENTS)
                .toList();
        return labelsOf(frame, touched, Urgency.PRESS_WAITS);
    }

    private CompletableFuture<List<Labelled>> labelsOf(Frame frame, List<Element> elements, Urgency urgency) {
        return read(
                frame,
                elements,
                urgency,
                readings -> elements.stream()
                        .flatMap(element -> labelled(element, readings).stream())
                        .toList());
    }

    /** Whatever may be written on the thing at the point: each of the reader's tries, however unsure. */
    public CompletableFuture<List<String>> readAt(Frame frame, Point point) {
        List<Element> elements =
                Neighbourhood.of(frame, point).stream().limit(MAX_NEAR).toList();
        return read(
                frame,
                elements,
                Urgency.PRESS_WAITS,
                readings -> elements.stream()
                        .flatMap(element -> Stream.concat(
                                Stream.of(words(element.lines().stream()
                                        .map(line -> readings.apply(line).getFirst()))),
                                element.lines().stream()
                                        .flatMap(line -> readings.apply(line).stream())
                                        .map(reading -> words(Stream.of(reading)))))
                        .filter(label -> !label.isEmpty())
                        .distinct()
                        .toList());
    }

    private <T> CompletableFuture<T> read(
            Frame frame, List<Element> elements, Urgency urgency, Function<Function<Line, List<Reading>>, T> conclude) {
        Map<Line, CompletableFuture<List<Reading>>> readings = new HashMap<>();
        CompletableFuture<T> result = new CompletableFuture<>();
        Function<GrayU8, CompletableFuture<Reading>> readOnce = print -> {
            CompletableFuture<Reading> reading = reader.read(print, urgency);
            Futures.whenDone(result, () -> reading.cancel(false));
            return reading;
        };
        elements.stream()
                .flatMap(element -> element.lines().stream())
                .forEach(line -> readings.computeIfAbsent(line, _ -> tries(frame, line, urgency, readOnce)));
        Futures.then(
                CompletableFuture.allOf(readings.values().toArray(CompletableFuture<?>[]::new)),
                _ -> result.complete(conclude.apply(
                        line -> Objects.requireNonNull(readings.get(line)).join())),
                result::completeExceptionally);
        return result;
    }

    /** The line's reading, and more of it and its rivals if that is unsure or a gate depends on it. The surest comes first. */
    private static CompletableFuture<List<Reading>> tries(
            Frame frame, Line line, Urgency urgency, Function<GrayU8, CompletableFuture<Reading>> readOnce) {
        return readOnce.apply(Print.of(line, frame)).thenCompose(first -> {
            // A faint line that does not read at once is most often texture.
            boolean isEnough = urgency == Urgency.IN_TURN
                    && (line.isSign() || first.confidence() >= SURE || line.contrast() < FAINT);
            List<CompletableFuture<Reading>> others = isEnough
                    ? List.of()
                    : otherPrints(line, frame, first).map(readOnce).toList();
            return CompletableFuture.allOf(others.toArray(CompletableFuture<?>[]::new))
                    .thenApply(_ -> ranked(
                            Stream.concat(Stream.of(first), others.stream().map(CompletableFuture::join))
                                    .toList()));
        });
    }

    private static Stream<GrayU8> otherPrints(Line line, Frame frame, Reading first) {
        return Stream.concat(
                Stream.concat(Stream.of(line), line.rivals().stream()).map(view -> Print.withoutScenery(view, frame)),
                first.confidence() < CERTAIN && !line.isSign() ? Print.plainer(line, frame).stream() : Stream.empty());
    }

    /** A view that has lost letters is often read with more confidence than the whole word. */
    private static List<Reading> ranked(List<Reading> readings) {
        return readings.stream()
                .sorted(Comparator.comparing((Reading reading) -> isAScrap(reading, readings))
                        .thenComparingInt(reading -> -reading.confidence()))
                .toList();
    }

    private static boolean isAScrap(Reading reading, List<Reading> all) {
        String letters = lettersOf(reading);
        return letters.length() < 2
                || all.stream()
                        .filter(other -> other.confidence() >= LIKELY)
                        .map(Detector::lettersOf)
                        .anyMatch(longer -> longer.contains(letters) && !longer.equals(letters));
    }

    private static String lettersOf(Reading reading) {
        return reading.text().replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /** A button is one whether or not it can be read. Free text that cannot is most often texture. */
    private static Optional<Labelled> labelled(Element element, Function<Line, List<Reading>> readings) {
        String label = words(element.lines().stream()
                .filter(line -> isLegible(line, readings.apply(line).getFirst()))
                .map(line -> readings.apply(line).getFirst()));
        return !label.isEmpty() || element.isButton()
                ? Optional.of(new Labelled(label, element.box()))
                : Optional.empty();
    }

    private static boolean isLegible(Line line, Reading reading) {
        return line.isSign()
                ? reading.confidence() >= SURE
                        && CHARACTER.matcher(reading.text()).matches()
                : reading.confidence() >= LEGIBLE
                        && WORD.matcher(reading.text()).find();
    }

    /** Without the marks that the reader makes of an edge or a speck beside the words. */
    private static String words(Stream<Reading> readings) {
        return readings.map(reading -> SPECKS.matcher(reading.text()).replaceAll(""))
                .collect(Collectors.joining(" "))
                .strip();
    }
}
