package dev.reins.app.games;

import dev.reins.app.store.config.ProfileFolder;
import dev.reins.app.store.config.StoredProfile;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Permission;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Profile;
import dev.reins.engine.time.Futures;
import dev.reins.engine.time.Signal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Each profile that has a command, as an action. */
public final class Applications implements Provider, AutoCloseable {
    public static final String PROVIDER = "applications";
    static final String RESULT =
            "launch: its id, name, seat, whether it is armed, and adopted_window with an opaque id, window and title.";
    static final Param<SeatKind> SEAT = Params.choice(
                    "seat",
                    "A display of the game's own, or the supervisor's. By default private; on Windows, desktop.",
                    SeatKind.class)
            .optional();
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(1);

    private final ProfileFolder folder;
    private final Launcher launcher;
    private final Signal changes;
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private List<String> stamp = List.of();
    private volatile List<Action> actions = List.of();
    private volatile boolean unreadable;

    /** {@code changes} is the catalogue's signal. */
    public Applications(ProfileFolder folder, Launcher launcher, Signal changes) {
        this.folder = folder;
        this.launcher = launcher;
        this.changes = changes;
        refresh();
        folder.changes().listen(this::refresh);
        Thread.ofPlatform().daemon().name("reins-profiles").start(() -> {
            while (!Futures.await(closed, LOOK_AGAIN)) {
                refresh();
            }
        });
    }

    @Override
    public String name() {
        return PROVIDER;
    }

    @Override
    public List<Action> actions() {
        return actions;
    }

    /** A profile that was typed a moment ago can be launched at once. */
    @Override
    public Optional<Action> find(String id) {
        refresh();
        return Provider.super
                .find(id)
                .or(() -> actions.stream()
                        .filter(action -> action.id().equalsIgnoreCase(id))
                        .findFirst());
    }

    @Override
    public Optional<Gap> gap() {
        return unreadable ? Optional.of(Gap.UNAVAILABLE) : Optional.empty();
    }

    @Override
    public void close() {
        closed.complete(null);
    }

    private void refresh() {
        if (reread()) {
            changes.raise();
        }
    }

    private synchronized boolean reread() {
        try {
            List<String> now = folder.stamp();
            if (now.equals(stamp) && !unreadable) {
                return false;
            }
            stamp = now;
            actions = folder.all().stream()
                    .map(StoredProfile::profile)
                    .filter(profile -> profile != null && !profile.command().isEmpty())
                    .map(profile -> declare(Objects.requireNonNull(profile).name()))
                    .toList();
            unreadable = false;
            return true;
        } catch (Refusal _) {
            boolean isNews = !unreadable;
            actions = List.of();
            unreadable = true;
            return isNews;
        }
    }

    /** The row leaves out the command, which may hold a password. */
    private Action declare(String name) {
        return Action.declare(PROVIDER, name, "Launch " + name)
                .help("Starts this game and waits for its window. It takes input once the owner has armed it,"
                        + " which the owner's own launch does.")
                .resource(name)
                .params(SEAT)
                .permission(Permission.needs(Capability.LAUNCH))
                .tags("game", "start", "open")
                .returns(RESULT)
                .starts((arguments, job) -> {
                    // The file may have changed while a person was being asked.
                    Profile profile = folder.named(name)
                            .filter(fresh -> !fresh.command().isEmpty())
                            .orElseThrow(() -> new Refusal(
                                    Code.ACTION_UNAVAILABLE,
                                    name + " can no longer be launched. List the actions again."));
                    SeatKind seat = arguments.find(SEAT).orElseGet(SeatKind::usual);
                    launcher.launch(new Wish(name, profile.command(), profile, seat, job.caller()), job);
                });
    }
}
