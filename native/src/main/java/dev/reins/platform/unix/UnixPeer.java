package dev.reins.platform.unix;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A connected process, by the numbers that the kernel gave for it. */
public record UnixPeer(long pid, long uid) {
    private static final List<String> NAMESPACES = List.of("user", "mnt");

    /** The program that it runs; empty if it has ended or is out of sight. */
    public Optional<String> executable() {
        // An upgraded program is still the same program to a grant.
        return link(pid + "/exe").map(path -> path.replace(" (deleted)", ""));
    }

    /** Why this cannot be the user themselves, as a clause. Whatever cannot be checked counts against it. */
    public Optional<String> whyNotTheUser() {
        if (uid != Integer.toUnsignedLong(UnixCalls.geteuid())) {
            return Optional.of("it runs as another user");
        }
        if (pid != ProcessHandle.current().pid() && mayDescendFromThisProcess()) {
            return Optional.of("it is a program that Reins launched, or one that cannot be traced");
        }
        // After the ancestry, so that a peer that ended during that walk fails here.
        for (String namespace : NAMESPACES) {
            Optional<String> theirs = link(pid + "/ns/" + namespace);
            if (theirs.isEmpty() || !theirs.equals(link("self/ns/" + namespace))) {
                return Optional.of("it runs in a sandbox or container");
            }
        }
        return Optional.empty();
    }

    /** With {@link Orphans} adopted, every descendant has this process among its ancestors. */
    private boolean mayDescendFromThisProcess() {
        Optional<List<Long>> ancestry = ancestry();
        // An ancestor that ends during a walk cuts it short, and then a second walk differs.
        return ancestry.isEmpty()
                || ancestry.get().contains(ProcessHandle.current().pid())
                || !ancestry.equals(ancestry());
    }

    private Optional<List<Long>> ancestry() {
        List<Long> ancestors = new ArrayList<>();
        Optional<ProcessStatus> status = ProcessStatus.of(pid);
        while (status.isPresent()) {
            ancestors.add(status.get().parent());
            status = ProcessStatus.of(status.get().parent());
        }
        return ancestors.isEmpty() ? Optional.empty() : Optional.of(ancestors);
    }

    private static Optional<String> link(String underProc) {
        try {
            return Optional.of(
                    Files.readSymbolicLink(Path.of("/proc", underProc)).toString());
        } catch (IOException _) {
            return Optional.empty();
        }
    }
}
