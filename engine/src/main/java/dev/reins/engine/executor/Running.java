package dev.reins.engine.executor;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.input.Button;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Every order under way. */
final class Running {
    private static final int MAX_ORDERS = 512;
    private static final int MAX_WAITING_RELEASES = 64;

    private final Stage stage;
    private final Admission admission;
    private final Session session;
    private final Outbox outbox;
    private final List<Performance> performances = new ArrayList<>();
    private final List<Ticket> newcomers = new ArrayList<>();
    private long dueNanos;

    Running(Stage stage, Admission admission, Session session, Outbox outbox) {
        this.stage = stage;
        this.admission = admission;
        this.session = session;
        this.outbox = outbox;
    }

    boolean isEmpty() {
        return performances.isEmpty();
    }

    /** The exact end of the next pause or step. */
    long dueNanos() {
        return dueNanos;
    }

    void begin(Order order, Ticket ticket, long nowNanos) {
        if (!order.onlyReleases()) {
            if (!session.admits(order.holder().agent().isOwner(), order.holder().job())) {
                throw session.view().notArmed();
            }
            if (!order.game().equals(session.game())) {
                throw new Refusal(
                        Code.NOT_ARMED, "Another game was armed meanwhile. Nothing was sent. Observe, and try again.");
            }
            if (performances.size() >= MAX_ORDERS) {
                throw new Refusal(Code.BUSY, MAX_ORDERS + " input actions are under way. Wait for some to end.");
            }
        } else if (hasTooManyReleasesWaiting(order.holder().agent())) {
            throw new Refusal(Code.BUSY, "Too many releases are waiting for their presses. Use release_all.");
        }
        if (order.cues().size() > 1) {
            admission.checkWhole(order, nowNanos);
        }
        if (order.cues().stream().anyMatch(cue -> cue.script().isRelayed())) {
            session.takeOver(order.holder().job());
        }
        performances.add(new Performance(stage, order, ticket, nowNanos));
        newcomers.add(ticket);
    }

    void advance(long nowNanos) {
        dueNanos = Long.MAX_VALUE;
        int i = 0;
        while (i < performances.size()) {
            Performance performance = performances.get(i);
            Outcome outcome = performance.advance(admission, outbox, nowNanos);
            if (outcome == null) {
                dueNanos = Math.min(dueNanos, performance.dueNanos());
                i++;
            } else {
                end(performances.remove(i), outcome);
            }
        }
    }

    void cut(Predicate<Order> which, String why, long nowNanos) {
        for (Performance performance : List.copyOf(performances)) {
            if (which.test(performance.order())) {
                performances.remove(performance);
                end(performance, new Outcome.CutShort(why, performance.tally(nowNanos)));
            }
        }
    }

    /**
     * A held button that is up, because a tap lifted it and did not finish or the system lost it, would come down on
     * whatever is under a free pointer by now: a gate, or another window. So its holds end instead.
     */
    void endHoldsOfRaisedButtons(long nowNanos) {
        for (Button button : Pointer.BUTTONS) {
            if (stage.emitter().wouldPressUnjudged(button, stage.claims().desired())
                    && !stage.pointer().isCaptured()) {
                cut(stage.claims().ordersClaiming(button)::contains, button.code() + " came up early.", nowNanos);
            }
        }
    }

    /** Wakes those who wait for admission, once their first input is out. */
    void admitNewcomers() {
        for (int i = 0; i < newcomers.size(); i++) {
            newcomers.get(i).admitted().complete(null);
        }
        newcomers.clear();
    }

    /** No rate limits releases, and each that waits costs every tick. An agent with none waiting is never refused. */
    private boolean hasTooManyReleasesWaiting(AgentId agent) {
        List<Order> waiting = performances.stream()
                .map(Performance::order)
                .filter(Order::onlyReleases)
                .toList();
        return waiting.size() >= MAX_WAITING_RELEASES
                && waiting.stream().anyMatch(order -> order.holder().agent().equals(agent));
    }

    private void end(Performance performance, Outcome outcome) {
        performance.stop();
        Ticket ticket = performance.ticket();
        // An order that fails in its first tick has sent nothing, so its caller gets a refusal in place of a job.
        if (outcome instanceof Outcome.Failed failed
                && failed.tally().notches() == 0
                && failed.tally().dx() == 0
                && failed.tally().dy() == 0
                && newcomers.remove(ticket)) {
            ticket.admitted().completeExceptionally(failed.refusal());
        }
        outbox.add(() -> ticket.outcome().complete(outcome));
    }
}
