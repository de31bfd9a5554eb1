package dev.reins.app.bench;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** One figure, the peer's beside it, and the targets that it is held to. */
final class Row {
    private final String work;
    private final Samples reins;
    private final List<String> targets = new ArrayList<>();
    private String unit = "ms";
    private String peerName;
    private Samples peer;
    private boolean met = true;

    Row(String work, Samples reins) {
        this.work = work;
        this.reins = reins;
    }

    /** Name it before any target. */
    Row unit(String unit) {
        this.unit = unit;
        return this;
    }

    Row beside(String peerName, Samples peer) {
        this.peerName = peerName;
        this.peer = peer;
        return this;
    }

    Row medianAtMost(double limit) {
        return target("median " + figure(limit), reins.median() <= limit);
    }

    Row p99AtMost(double limit) {
        return target("p99 " + figure(limit), reins.p99() <= limit);
    }

    Row worstAtMost(double limit) {
        return target("worst " + figure(limit), reins.worst() <= limit);
    }

    Row timesBetter(int times) {
        return target(times + "x the peer", ratio() >= times);
    }

    Row target(String words, boolean holds) {
        targets.add(words);
        met &= holds;
        return this;
    }

    boolean isMet() {
        return met;
    }

    List<String> cells() {
        return List.of(
                work,
                Integer.toString(reins.count()),
                figure(reins.median()),
                reins.count() == 1 ? "" : figure(reins.p99()),
                peer == null ? "" : peerName + " " + figure(peer.median()),
                peer == null ? "" : String.format(Locale.ROOT, "%.1fx", ratio()),
                String.join(", ", targets),
                targets.isEmpty() ? "" : met ? "met" : "MISSED");
    }

    private double ratio() {
        return peer.median() / reins.median();
    }

    private String figure(double value) {
        return new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString() + " " + unit;
    }
}
