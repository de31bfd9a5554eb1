package dev.reins.app.console.shell;

import atlantafx.base.controls.Spacer;
import dev.reins.app.command.Version;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Snapshot;
import dev.reins.app.console.core.Tips;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Rates;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.provider.calibration.AimProvider;
import dev.reins.engine.provider.calibration.Figures;
import dev.reins.engine.settings.Limits;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.trace.Trace;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The guardian, the tick, the calibration and the budgets. */
final class StatusBar {
    private static final Duration PERIOD = Duration.ofSeconds(1);

    private final ConsoleContext context;
    private final Label tick = item(
            Feather.ACTIVITY,
            "The rate of the latest ticks that had work to do, and how late the slowest in a hundred began");
    private final Label rates = item(
            Feather.BAR_CHART_2, "Input actions and clicks of all agents in the last second, and the limits on them");

    private StatusBar(ConsoleContext context) {
        this.context = context;
    }

    static Node of(ConsoleContext context, Timeline session) {
        StatusBar bar = new StatusBar(context);
        bar.followMeters(session);
        Label instance = Ui.label(
                "Reins " + Version.number()
                        + (context.host().instance().name() == null
                                ? ""
                                : "  ·  " + context.host().instance().label()),
                "caption");
        return Ui.row("status-bar", bar.guardian(), bar.tick, bar.calibration(), bar.rates, new Spacer(), instance);
    }

    private Node guardian() {
        Label guardian = item(
                Feather.SHIELD, "The guardian is a separate process that releases everything if Reins freezes or dies");
        context.pulse().watch(Snapshot::guarded, guarded -> {
            guardian.setText(guarded ? "Guardian standing by" : "No guardian: no input");
            guardian.setGraphic(new FontIcon(guarded ? Feather.SHIELD : Feather.SHIELD_OFF));
            (guarded ? Tone.SUCCESS : Tone.DANGER).applyTo(guardian);
        });
        return guardian;
    }

    private Node calibration() {
        Label calibration = item(Feather.CROSSHAIR, "Turning by degrees and looking at a point need a calibration");
        AimProvider aim = context.host().aim();
        Runnable show = () -> {
            Optional<Figures> figures = aim.figures();
            calibration.setText(figures.map(StatusBar::describe).orElse("Not calibrated"));
            (figures.filter(Figures::stale).isPresent() ? Tone.WARNING : Tone.NEUTRAL).applyTo(calibration);
        };
        context.pulse()
                .watch(
                        Snapshot::game,
                        _ -> context.threads()
                                .inBackground(aim::loadFigures, _ -> show.run(), context.notices()::problem));
        context.pulse().every(PERIOD, _ -> show.run());
        return calibration;
    }

    private static String describe(Figures figures) {
        return figures.stale()
                ? "Calibration out of date"
                : String.format(
                        Locale.ROOT,
                        "%,.0f counts a turn, %.0f° view%s",
                        figures.countsPerTurn(),
                        figures.fovDegrees(),
                        figures.saved() ? "" : " (not saved)");
    }

    private void followMeters(Timeline session) {
        Settings settings = context.engine().settings();
        Trace.Reader trace = context.engine().trace().reader();
        TickMeter ticks = new TickMeter();
        context.pulse().every(PERIOD, snapshot -> {
            trace.drain((kind, nanos, lateNanos, _, _) -> {
                if (kind == Trace.Kind.TICK) {
                    ticks.add(nanos, lateNanos);
                }
            });
            showTick(ticks.reading(), settings.tickHz());
            showRates(Rates.at(session, snapshot.nanos()), settings.limits());
        });
    }

    private void showTick(Optional<TickMeter.Reading> reading, int tickHz) {
        tick.setText(reading.map(now ->
                        String.format(Locale.ROOT, "Tick %d Hz, p99 %.1f ms late", now.hertz(), now.p99LateMillis()))
                .orElse("Tick at rest"));
        boolean missesTicks =
                reading.filter(now -> now.p99LateMillis() > 1000.0 / tickHz).isPresent();
        (missesTicks ? Tone.WARNING : Tone.NEUTRAL).applyTo(tick);
    }

    private void showRates(Rates used, Limits limits) {
        rates.setText("%d of %d actions/s  ·  %d of %d clicks/s  ·  holds up to %s s"
                .formatted(
                        used.actions(),
                        limits.actionsPerSecond(),
                        used.clicks(),
                        limits.clicksPerSecond(),
                        BigDecimal.valueOf(limits.maxHoldMs(), 3)
                                .stripTrailingZeros()
                                .toPlainString()));
        boolean isAtLimit = used.actions() >= limits.actionsPerSecond() || used.clicks() >= limits.clicksPerSecond();
        (isAtLimit ? Tone.WARNING : Tone.NEUTRAL).applyTo(rates);
    }

    private static Label item(Ikon icon, String help) {
        Label label = Tone.NEUTRAL.applyTo(Ui.label("", "status-item"));
        label.setGraphic(new FontIcon(icon));
        Tips.give(label, help);
        return label;
    }
}
