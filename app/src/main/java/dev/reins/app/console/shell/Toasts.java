package dev.reins.app.console.shell;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.app.recording.Recorder;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.journal.Happening;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Shows the notices in a corner, each for a while. A problem stays longer. */
final class Toasts {
    /** The engine's notices that a supervisor should not have to find on the timeline. */
    private static final Set<String> NEWSWORTHY = Set.of("done", "shortcut", "calibration", "launch");

    /** Those that say that something which the supervisor counts on has failed. */
    private static final Set<String> TROUBLE = Set.of("host", Recorder.TOPIC);

    private final VBox stack = Ui.column("toasts");
    private final ConsoleContext context;
    private final Map<Notices.Notice, Long> endsNanos = new HashMap<>();

    private Toasts(ConsoleContext context) {
        this.context = context;
    }

    static Node of(ConsoleContext context) {
        Toasts toasts = new Toasts(context);
        context.notices().shown().subscribe(toasts::show);
        context.pulse().every(Duration.ofMillis(500), toasts::expire);
        toasts.passOnNews();
        toasts.stack.setPickOnBounds(false);
        return toasts.stack;
    }

    /** Only the latest of each kind is kept, so no agent can flood the window, or hide trouble behind its news. */
    private void passOnNews() {
        Map<Tone, String> latest = new ConcurrentHashMap<>();
        context.engine().journal().subscribe(entry -> {
            if (entry.happening() instanceof Happening.Notice news) {
                if (TROUBLE.contains(news.topic())) {
                    latest.put(Tone.DANGER, news.message());
                } else if (NEWSWORTHY.contains(news.topic())
                        && !AgentId.OWNER.label().equals(news.agent())) {
                    latest.put(Tone.ACCENT, wordsOf(news));
                }
            }
        });
        context.pulse().every(Duration.ofMillis(500), snapshot -> {
            if (!snapshot.locked()) {
                Optional.ofNullable(latest.remove(Tone.ACCENT)).ifPresent(context.notices()::tell);
                Optional.ofNullable(latest.remove(Tone.DANGER)).ifPresent(context.notices()::problem);
            }
        });
    }

    private static String wordsOf(Happening.Notice news) {
        String agent = news.agent();
        return agent == null
                ? news.message()
                : "“" + Words.line(agent, 40) + (news.topic().equals("done") ? "” has finished: " : "”: ")
                        + news.message();
    }

    private void show() {
        List<Notices.Notice> shown = context.notices().shown();
        endsNanos.keySet().retainAll(shown);
        shown.forEach(notice -> endsNanos.putIfAbsent(
                notice,
                context.pulse().latest().nanos() + TimeUnit.SECONDS.toNanos(notice.tone() == Tone.DANGER ? 15 : 6)));
        stack.getChildren().setAll(shown.stream().map(this::toast).toList());
    }

    private void expire(Snapshot snapshot) {
        if (!stack.isHover()) {
            Map.copyOf(endsNanos).forEach((notice, end) -> {
                if (snapshot.nanos() - end > 0) {
                    context.notices().dismiss(notice);
                }
            });
        }
    }

    private Node toast(Notices.Notice notice) {
        Label text = Ui.growing(Ui.paragraph(Words.line(notice.text(), 400)));
        text.setMaxWidth(Double.MAX_VALUE);
        return notice.tone()
                .applyTo(Ui.row(
                        "toast",
                        new FontIcon(notice.tone() == Tone.DANGER ? Feather.ALERT_CIRCLE : Feather.INFO),
                        text,
                        Ui.iconButton(
                                "Dismiss", Feather.X, () -> context.notices().dismiss(notice))));
    }
}
