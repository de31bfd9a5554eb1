package dev.reins.engine.journal;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Json;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Each caller's own numbered view of the journal. The owner's has everything. */
public final class Events {
    public static final int KEPT_FOR_EACH = 1024;
    private static final int MAX_AGENTS = 256;

    /** Of callers' own text, in characters, as one call can carry a megabyte. */
    private static final int TEXT_KEPT_FOR_EACH = 512 * 1024;

    private final Time time;
    private final Executor workers;
    private final Feed owners = new Feed();
    private final LinkedHashMap<Reader, Feed> agents = new LinkedHashMap<>(16, 0.75f, true);

    /** Anyone can claim a name, so each program or token that does has a feed of its own. */
    private record Reader(String label, String credential) {}

    /** {@code at} is in milliseconds since the epoch. */
    public record Event(long number, long at, Happening happening) {
        /** One flat object. Jackson cannot unwrap a value that carries its kind. */
        @JsonValue
        JsonNode flat() {
            return Json.MAPPER
                    .createObjectNode()
                    .put("number", number)
                    .put("at", at)
                    .setAll(Json.MAPPER.<ObjectNode>valueToTree(happening));
        }
    }

    /**
     * Some events, oldest first.
     *
     * @param last the number to pass as {@code after} next time
     * @param dropped how many events after the one asked for are no longer kept
     */
    public record Page(List<Event> events, long last, long dropped) {}

    public Events(Journal journal, Time time, Executor workers) {
        this.time = time;
        this.workers = workers;
        journal.subscribe(this::add);
    }

    /** Starts keeping what concerns everyone for this agent too. */
    public void welcome(Caller caller) {
        feedOf(caller);
    }

    /** Waits until there is an event after the given one. */
    public CompletableFuture<Page> after(Caller caller, long number, long waitMillis) {
        Feed feed = feedOf(caller);
        return feed.arrivals.await(
                time,
                waitMillis,
                () -> read(feed, number),
                page -> !page.events().isEmpty());
    }

    public Page history(Caller caller) {
        return read(feedOf(caller), 0);
    }

    private synchronized Page read(Feed feed, long after) {
        long first = feed.count - feed.kept.size() + 1;
        List<Event> events =
                feed.kept.stream().filter(event -> event.number() > after).toList();
        return new Page(events, feed.count, Math.max(0, first - 1 - after));
    }

    private synchronized Feed feedOf(Caller caller) {
        if (caller.isOwner()) {
            return owners;
        }
        Feed feed = agents.computeIfAbsent(new Reader(caller.agent().label(), caller.credential()), _ -> new Feed());
        if (agents.size() > MAX_AGENTS) {
            agents.pollFirstEntry();
        }
        return feed;
    }

    private synchronized void add(Journal.Entry entry) {
        long at = time.epochMillisAt(entry.nanos());
        String agent = entry.happening().agent();
        owners.add(at, entry.happening());
        Caller caller = entry.caller();
        if (caller == null) {
            agents.forEach((reader, feed) -> {
                if (agent == null || agent.equals(reader.label())) {
                    feed.add(at, entry.happening());
                }
            });
        } else if (!caller.isOwner()) {
            feedOf(caller).add(at, entry.happening());
        }
    }

    private static int textIn(Happening happening) {
        return switch (happening) {
            case Happening.Invoked invoked -> textIn(invoked.args());
            case Happening.Notice notice -> notice.message().length();
            default -> 0;
        };
    }

    private static int textIn(JsonNode value) {
        int length = value.isString() ? value.stringValue().length() : 1;
        for (JsonNode part : value) {
            length += textIn(part);
        }
        return length;
    }

    private final class Feed {
        final Deque<Event> kept = new ArrayDeque<>();
        final Signal arrivals = new Signal();
        long count;
        long text;

        void add(long at, Happening happening) {
            kept.addLast(new Event(++count, at, happening));
            text += textIn(happening);
            while (kept.size() > KEPT_FOR_EACH || text > TEXT_KEPT_FOR_EACH) {
                text -= textIn(kept.removeFirst().happening());
            }
            if (arrivals.isListenedTo()) {
                // Whoever waits goes on to write to a socket, which must not happen under the journal's lock.
                workers.execute(arrivals::raise);
            }
        }
    }
}
