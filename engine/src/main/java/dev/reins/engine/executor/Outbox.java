package dev.reins.engine.executor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;

/** Keeps a tick's news until its input is out, then has another thread tell it, so that no listener delays a release. */
final class Outbox {
    private final Executor reporter;
    private final List<Runnable> news = new ArrayList<>();
    private final List<Runnable> afterwards = new ArrayList<>();

    Outbox(Executor reporter) {
        this.reporter = reporter;
    }

    /** For the cause of the tick's other news. */
    void addFirst(Runnable report) {
        news.addFirst(report);
    }

    void add(Runnable report) {
        news.add(report);
    }

    /** For whoever expects the tick's other news to be known. */
    void addLast(Runnable report) {
        afterwards.add(report);
    }

    void send() {
        send(news);
        send(afterwards);
    }

    private void send(List<Runnable> reports) {
        for (int i = 0; i < reports.size(); i++) {
            reporter.execute(reports.get(i));
        }
        reports.clear();
    }
}
