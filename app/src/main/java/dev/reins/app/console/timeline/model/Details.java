package dev.reins.app.console.timeline.model;

import dev.reins.app.command.Harmless;
import dev.reins.app.console.core.Times;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A selection in words: its arguments, events and outcome. */
public record Details(String title, List<Fact> facts) {
    private static final int MAX_EVENTS = 24;
    private static final long MILLISECOND = 1_000_000;

    public record Fact(String name, String value) {}

    private record Event(long nanos, String text) {}

    public static Details of(Pick pick, Timeline timeline) {
        List<Fact> facts = new ArrayList<>();
        String title = switch (pick) {
            case Pick.Tick(long nanos) -> describeTick(nanos, timeline, facts);
            case Pick.Span span -> describeSpan(span, timeline, facts);
        };
        facts.removeIf(fact -> fact.value().isEmpty());
        return new Details(title, List.copyOf(facts));
    }

    /** Its title, and as much as a glance takes in. */
    public String brief() {
        return title
                + facts.stream()
                        .limit(2)
                        .map(fact -> "  ·  " + fact.name().toLowerCase(Locale.ROOT) + " " + fact.value())
                        .collect(Collectors.joining());
    }

    /** One line, for a screen reader or the clipboard. */
    public String spoken() {
        return Harmless.line(title + ". "
                + facts.stream().map(fact -> fact.name() + ": " + fact.value()).collect(Collectors.joining(". ")));
    }

    private static String describeTick(long nanos, Timeline timeline, List<Fact> facts) {
        facts.add(new Fact("At", Times.clock(nanos - timeline.originNanos(), 1000)));
        facts.add(new Fact("Late by", sampleAt(timeline.lateness(), nanos)));
        facts.add(new Fact("Took", sampleAt(timeline.work(), nanos)));
        facts.add(new Fact(
                "Look",
                counts(
                        timeline.lookRight().sum(nanos, nanos + 1),
                        timeline.lookDown().sum(nanos, nanos + 1))));
        return "Tick";
    }

    private static String sampleAt(Series series, long nanos) {
        int index = series.firstFrom(nanos);
        return index < series.size() && series.nanosAt(index) == nanos
                ? Times.length(Math.max(0, series.valueAt(index)))
                : "";
    }

    private static String describeSpan(Pick.Span span, Timeline timeline, List<Fact> facts) {
        long length = span.endNanos() - span.startNanos();
        String lasted =
                span.endNanos() == Row.OPEN ? ", still going" : length == 0 ? "" : " for " + Times.length(length);
        Fact when = new Fact("At", Times.clock(span.startNanos() - timeline.originNanos(), MILLISECOND) + lasted);
        switch (span.item()) {
            case Note note -> facts.addAll(List.of(when, new Fact("Detail", note.detail())));
            case CallRecord call -> {
                Owner owner = call.owner();
                facts.add(
                        new Fact("Outcome", call.verdict() + (call.message().isEmpty() ? "" : ": " + call.message())));
                facts.add(when);
                facts.add(new Fact(
                        "By",
                        owner.agent() + (call.job() == 0 ? "" : " · " + owner.subgoal() + " · job " + call.job())));

                facts.add(new Fact("Arguments", call.arguments().equals("{}") ? "" : call.arguments()));
                facts.add(new Fact("Look", counts(call.dx(), call.dy())));
                facts.add(new Fact("Events", eventsOf(call, timeline)));
            }
        }
        String title = span.item() instanceof CallRecord call
                ? call.label()
                : span.item().title();
        return span.lane().kind() == Lane.Kind.INPUT ? span.lane().name() + " · " + title : title;
    }

    private static String counts(long right, long down) {
        return right == 0 && down == 0 ? "" : "dx " + right + ", dy " + down + " counts";
    }

    private static String eventsOf(CallRecord call, Timeline timeline) {
        List<Event> events = new ArrayList<>();
        for (Lane lane : timeline.lanes()) {
            if (lane.kind() == Lane.Kind.INPUT) {
                boolean held = timeline.inputs().containsValue(lane);
                Row row = lane.top();
                IntStream.range(row.firstEndingFrom(call.startNanos()), row.firstStartingAfter(call.endNanos()))
                        .filter(i -> row.item(i).equals(call))
                        .limit(MAX_EVENTS + 1)
                        .forEach(i -> {
                            events.add(new Event(row.start(i), lane.name() + (held ? " down" : " moves")));
                            if (held && row.end(i) != Row.OPEN) {
                                events.add(new Event(row.end(i), lane.name() + " up"));
                            }
                        });
            }
        }
        String first = events.stream()
                .sorted(Comparator.comparingLong(Event::nanos))
                .limit(MAX_EVENTS)
                .map(event -> "+" + Times.length(Math.max(0, event.nanos() - call.startNanos())) + "  " + event.text())
                .collect(Collectors.joining("\n"));
        return events.size() > MAX_EVENTS ? first + "\nand more" : first;
    }
}
