package dev.reins.app.console.held;

import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Invoker;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.paint.Surface;
import dev.reins.app.console.timeline.model.Glance;
import dev.reins.app.console.timeline.model.Timeline;
import dev.reins.engine.input.Input;
import dev.reins.engine.provider.input.InputActions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What is held at one moment, of the live session or of a recording. */
public final class HeldPanel {
    private final ConsoleContext context;
    private final @Nullable Invoker invoker;
    private final Surface<Devices.State> devices;
    private final VBox list = Ui.column("holds");
    private final Label nothing = Ui.label("Nothing is held.", "muted", "nothing");
    private final Region root;
    private final Deque<HoldRow> spare = new ArrayDeque<>();
    private Map<Claim, HoldRow> rows = Map.of();

    private record Claim(Input input, long job) {}

    private HeldPanel(ConsoleContext context, @Nullable Invoker invoker, Node... tools) {
        this.context = context;
        this.invoker = invoker;
        devices = new Surface<>(context.theme(), Devices::paint);
        devices.setId("held-devices");
        devices.keepShape(Devices::heightFor);
        ScrollPane scrolling = Ui.scrolling(list);
        scrolling.setPrefHeight(34);
        scrolling.setMinHeight(34);
        list.getChildren().add(nothing);
        root = Theme.style(
                Ui.panel("Held input", Ui.column("held-body", devices, Ui.growing(scrolling)), tools), "held");
    }

    public static HeldPanel live(ConsoleContext context, Timeline timeline) {
        Node releaseAll = Ui.tool(
                "Release all",
                Feather.CORNER_RIGHT_UP,
                () -> context.invoker().invoke(Call.of(InputActions.PROVIDER, "release_all")));
        HeldPanel panel = new HeldPanel(context, context.invoker(), releaseAll);
        context.pulse()
                .eachWhileShown(
                        panel.root,
                        snapshot -> panel.show(
                                Hold.of(snapshot.held()), Glance.at(timeline, snapshot.nanos()), snapshot.nanos()));
        return panel;
    }

    /** It shows nothing until {@link #show} is called. */
    public static HeldPanel recorded(ConsoleContext context) {
        return new HeldPanel(context, null);
    }

    public Region root() {
        return root;
    }

    public void dispose() {
        devices.dispose();
    }

    public void show(List<Hold> holds, Glance glance, long nowNanos) {
        Map<Input, List<String>> inks = new HashMap<>();
        Map<Claim, HoldRow> next = new LinkedHashMap<>();
        for (Hold hold : holds) {
            inks.computeIfAbsent(hold.input(), _ -> new ArrayList<>())
                    .add(context.owners().role(hold.agent().label()));
            HoldRow row = next.computeIfAbsent(
                    new Claim(hold.input(), hold.job()),
                    claim -> Objects.requireNonNullElseGet(rows.get(claim), this::freeRow));
            row.show(hold, nowNanos);
        }
        Devices.State before = devices.subject();
        if (before != null) {
            devices.amend(new Devices.State(inks, glance), (pen, now) -> Devices.paintChanges(pen, before, now));
        } else {
            devices.show(new Devices.State(inks, glance));
        }
        if (!next.keySet().equals(rows.keySet()) || devices.getAccessibleText() == null) {
            rows.forEach((claim, row) -> {
                if (!next.containsKey(claim)) {
                    row.retire();
                    spare.push(row);
                }
            });
            Ui.show(nothing, next.isEmpty());
            String codes =
                    holds.stream().map(hold -> hold.input().code()).distinct().collect(Collectors.joining(", "));
            devices.setAccessibleText(holds.isEmpty() ? "Nothing is held" : "Held: " + codes);
        }
        rows = next;
    }

    /** A new row costs more than all the rest of a frame, so those of ended holds are kept, hidden. */
    private HoldRow freeRow() {
        if (spare.isEmpty()) {
            HoldRow row = new HoldRow(context.owners(), invoker);
            list.getChildren().add(row.root());
            return row;
        }
        return spare.pop();
    }
}
