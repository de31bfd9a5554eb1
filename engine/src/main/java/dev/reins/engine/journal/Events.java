package dev.reins.engine.journal;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.reins.engine.caller.AgentId;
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
    private final LinkedHashMap<String, Feed> agents = new LinkedHashMap<>(16, 0.75f, true);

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
    public void welcome(AgentId agent) {
        feedOf(agent);
    }

    /** Waits until there is an event after the given one. */
    public CompletableFuture<Page> after(AgentId agent, long number, long waitMillis) {
        Feed feed = feedOf(agent);
        return feed.arrivals.await(
                time,
                waitMillis,
                () -> read(feed, number),
                page -> !page.events().isEmpty());
    }

    public Page history(AgentId agent) {
        return read(feedOf(agent), 0);
    }

    private synchronized Page read(Feed feed, long after) {
        long first = feed.count - feed.kept.size() + 1;
        List<Event> events =
                feed.kept.stream().filter(event -> event.number() > after).toList();
        return new Page(events, feed.count, Math.max(0, first - 1 - after));
    }

    private synchronized Feed feedOf(AgentId agent) {
        return agent.isOwner() ? owners : feedOf(agent.label());
    }

    private Feed feedOf(String label) {
        Feed feed = agents.computeIfAbsent(label, _ -> new Feed());
        if (agents.size() > MAX_AGENTS) {
            agents.pollFirstEntry();
        }
        return feed;
    }

    private synchronized void add(Journal.Entry entry) {
        long at = time.epochMillisAt(entry.nanos());
        String agent = entry.happening().agent();
        owners.add(at, entry.happening());
        if (agent == null) {
            agents.values().forEach(feed -> feed.add(at, entry.happening()));
        } else if (!agent.equals(AgentId.OWNER.label())) {
            feedOf(agent).add(at, entry.happening());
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
