package dev.reins.app.console.catalogue;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Notices;
import dev.reins.app.console.core.Poller;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Threads;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.Contract;
import dev.reins.engine.action.Row;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** The rows that one caller would be listed for one query, kept up to date. */
final class CatalogueModel implements AutoCloseable {
    final StringProperty query = new SimpleStringProperty("");
    final ObjectProperty<Caller> viewer = new SimpleObjectProperty<>(Caller.CONSOLE);
    final ObjectProperty<Optional<Listing>> listing = new SimpleObjectProperty<>(Optional.empty());

    private final Catalogue catalogue;
    private final Poller<Listing> poller;
    private final List<Runnable> subscriptions;

    /** The rows of one application, or of one of its resources. */
    record Group(String title, List<Row> rows) {}

    CatalogueModel(Catalogue catalogue, Pulse pulse, Threads threads, Notices notices) {
        this.catalogue = catalogue;
        poller = new Poller<>(threads, this::take, notices::problem);
        AtomicBoolean changed = new AtomicBoolean();
        subscriptions =
                List.of(catalogue.changes().listen(() -> changed.set(true)), pulse.every(Duration.ofMillis(100), _ -> {
                    if (changed.getAndSet(false)) {
                        refresh();
                    }
                }));
        query.subscribe((_, _) -> refresh());
        viewer.subscribe(_ -> refresh());
    }

    static CatalogueModel of(ConsoleContext context) {
        return new CatalogueModel(context.engine().catalogue(), context.pulse(), context.threads(), context.notices());
    }

    List<Row> rows() {
        return listing.get().map(Listing::actions).orElse(List.of());
    }

    /** Whether the rows answer the query as it now stands. */
    boolean isCurrent() {
        return listing.get().filter(shown -> shown.query().equals(words())).isPresent();
    }

    /** In the order of their best rows. */
    List<Group> groups() {
        Map<String, List<Row>> byTitle = rows().stream()
                .collect(Collectors.groupingBy(CatalogueModel::groupOf, LinkedHashMap::new, Collectors.toList()));
        return byTitle.entrySet().stream()
                .map(entry -> new Group(entry.getKey(), entry.getValue()))
                .toList();
    }

    static String groupOf(Row row) {
        boolean isPlain =
                row.resource().equals(row.application()) || row.resource().equals(row.provider());
        return Words.line(Words.title(row.application()), 60) + (isPlain ? "" : " › " + Words.line(row.resource(), 60));
    }

    /** Why the row cannot be invoked just now, or nothing. */
    static String obstacleOf(Row row) {
        return Optional.ofNullable(row.contract())
                .map(Contract::unavailableBecause)
                .orElse("");
    }

    @Override
    public void close() {
        subscriptions.forEach(Runnable::run);
    }

    private String words() {
        return query.get().substring(0, Math.min(query.get().length(), ListRequest.MAX_QUERY_LENGTH));
    }

    /** Straight from the catalogue, since the broker would count a look as an agent for a visit by it. */
    private void refresh() {
        Caller caller = viewer.get();
        ListRequest request = ListRequest.of(words());
        poller.ask(() -> catalogue.list(caller, request));
    }

    private void take(Listing fresh) {
        if (listing.get().filter(fresh::equals).isEmpty()) {
            listing.set(Optional.of(fresh));
        }
    }
}
