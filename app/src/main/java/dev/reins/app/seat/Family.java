package dev.reins.app.seat;

import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.Platform;
import dev.reins.platform.unix.Kinship;
import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The program that Reins started for a game, and all that it has started in turn. For one thread. */
public final class Family {
    private static final String MARK = "REINS_LAUNCH";
    private static final int NOT_EXECUTABLE = 126;
    private static final int NOT_FOUND = 127;
    private static final Duration TIME_TO_SAVE = Duration.ofSeconds(3);
    private static final Duration LOOK_AGAIN = Duration.ofMillis(50);

    private final String program;
    private final Process first;
    /** Null on Windows, where a process remembers its parent for life, and so needs none. */
    private final @Nullable String mark;
    /** A handle holds a start time too, so it never stands for a later process with the same id. */
    private final Set<ProcessHandle> members = new HashSet<>();

    /** Gives the program a session of its own, and starts it. */
    interface Starter {
        Process start(ProcessBuilder program) throws IOException;
    }

    private Family(String program, Process first, @Nullable String mark) {
        this.program = program;
        this.first = first;
        this.mark = mark;
        members.add(first.toHandle());
    }

    /** The game is the supervisor's from then on, and outlasts Reins. */
    public static Family startOnDesktop(List<String> command, DisplayAddress desktop) {
        if (Platform.isWindows()) {
            return startPlainly(command);
        }
        return start(command, builder -> {
            GameEnvironment.lead(builder.environment(), desktop);
            builder.command().addFirst("setsid");
            return builder.start();
        });
    }

    /** What the game prints goes to standard error, which leaves Reins's own output clean. */
    static Family start(List<String> command, Starter starter) {
        List<String> redirected = new ArrayList<>(List.of("sh", "-c", "exec \"$@\" >&2", "reins"));
        redirected.addAll(command);
        ProcessBuilder builder = quiet(redirected).redirectInput(new File("/dev/null"));
        String id = UUID.randomUUID().toString();
        builder.environment().put(MARK, id);
        try {
            return new Family(command.getFirst(), starter.start(builder), MARK + "=" + id);
        } catch (IOException e) {
            throw cannotStart(command, e);
        }
    }

    static Family startPlainly(List<String> command) {
        try {
            Process process = quiet(command).start();
            process.getOutputStream().close();
            return new Family(command.getFirst(), process, null);
        } catch (IOException e) {
            throw cannotStart(command, e);
        }
    }

    public Process first() {
        return first;
    }

    /** The member that has this id now, if one has. */
    public Optional<ProcessHandle> member(long pid) {
        Optional<ProcessHandle> process = ProcessHandle.of(pid);
        if (mark == null) {
            trace();
        } else {
            process.filter(one -> Stream.iterate(
                                    one,
                                    Objects::nonNull,
                                    child -> child.parent().orElse(null))
                            .anyMatch(kin -> members.contains(kin) || showsKinship(kin)))
                    .ifPresent(members::add);
        }
        return process.filter(members::contains);
    }

    public boolean isAlive() {
        if (mark == null || members.stream().noneMatch(this::runs)) {
            trace();
        }
        return members.stream().anyMatch(this::runs);
    }

    /** Why the first program gave up, if it has ended and says that it failed. */
    public Optional<String> complaint() {
        if (first.isAlive() || first.exitValue() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                switch (first.exitValue()) {
                    case NOT_FOUND -> "There is no program " + program + ". Check its name, or give its whole path.";
                    case NOT_EXECUTABLE -> program + " is not executable.";
                    default -> program + " ended with status " + first.exitValue() + " before it opened a window.";
                });
    }

    /** Asks every member to end, and makes those that have not after a few seconds. */
    public void end() {
        trace();
        members.forEach(ProcessHandle::destroy);
        long deadline = System.nanoTime() + TIME_TO_SAVE.toNanos();
        while (isAlive() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(LOOK_AGAIN.toNanos());
        }
        trace();
        members.forEach(ProcessHandle::destroyForcibly);
    }

    private void trace() {
        if (mark != null) {
            ProcessHandle.allProcesses().filter(this::showsKinship).forEach(members::add);
        }
        members.addAll(members.stream()
                .filter(member ->
                        ProcessHandle.of(member.pid()).map(member::equals).orElse(mark == null))
                .flatMap(ProcessHandle::descendants)
                .toList());
        members.removeIf(member -> !runs(member));
    }

    private boolean showsKinship(ProcessHandle process) {
        // The session's number is free for another once its leader has been collected and it is empty.
        boolean isInSession = Kinship.isInSession(process.pid(), first.pid())
                && ProcessHandle.of(first.pid()).map(first.toHandle()::equals).orElse(true);
        return isInSession || (mark != null && Kinship.inherited(process.pid(), mark));
    }

    private boolean runs(ProcessHandle member) {
        return member.isAlive() && (mark == null || !Kinship.isZombie(member.pid()));
    }

    private static ProcessBuilder quiet(List<String> command) {
        return new ProcessBuilder(command)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static SeatException cannotStart(List<String> command, IOException why) {
        return new SeatException("Cannot start " + command.getFirst() + ": " + why.getMessage(), why);
    }
}
