package dev.reins.platform.windows.process;

import com.sun.jna.WString;
import dev.reins.engine.seat.SeatException;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.User32;
import dev.reins.platform.windows.api.Win32;
import java.util.Optional;
import java.util.function.LongFunction;

/** A process by its number. Whatever is asked of one that has ended, or is out of sight, comes back empty. */
public record WindowsProcess(long pid) {
    private static final int PROCESS_QUERY_LIMITED_INFORMATION = 0x1000;
    private static final int PROCESS_QUERY_INFORMATION = 0x400;
    private static final int LONGEST_PATH = 32_768;

    private static final class Mark {
        static final long EVENT =
                Kernel32.createEventW(0, true, false, current().markName());
    }

    public static WindowsProcess current() {
        return new WindowsProcess(ProcessHandle.current().pid());
    }

    /** Process 0, which cannot be opened, if there is no such window. */
    public static WindowsProcess behind(long window) {
        int[] pid = new int[1];
        User32.getWindowThreadProcessId(window, pid);
        return new WindowsProcess(Integer.toUnsignedLong(pid[0]));
    }

    /** Lets every instance know this process's windows for Reins's own, for as long as it lives. */
    public static void markAsEngine() {
        if (Mark.EVENT == 0) {
            throw new SeatException(Win32.cannot("mark this process as an engine"));
        }
    }

    public boolean isAnEngine() {
        long mark = Kernel32.openEventW(Kernel32.SYNCHRONIZE, false, markName());
        return mark != 0 && Kernel32.closeHandle(mark);
    }

    public Optional<Token> token() {
        return ask(Token::ofProcess);
    }

    /** Whether our input reaches its windows. Whatever cannot be checked counts against it. */
    public boolean takesOurInput() {
        return token().filter(Token.own()::reaches).isPresent();
    }

    public Optional<String> executable() {
        return ask(process -> {
            char[] path = new char[LONGEST_PATH];
            int[] length = {path.length};
            return Kernel32.queryFullProcessImageNameW(process, 0, path, length)
                    ? Optional.of(new String(path, 0, length[0]))
                    : Optional.empty();
        });
    }

    /** Why this cannot be the user themselves, as a clause. Whatever cannot be checked counts against it. */
    public Optional<String> whyNotTheUser() {
        Optional<Token> token = token().filter(Token::isThisUser);
        if (token.isEmpty()) {
            return Optional.of("it runs as another user");
        }
        if (!token.get().reaches(Token.own())) {
            return Optional.of("it runs in a sandbox, or with fewer rights than Reins");
        }
        if (!equals(current()) && isOffspring().orElse(true)) {
            return Optional.of("it is a program that Reins launched, or one that cannot be traced");
        }
        return Optional.empty();
    }

    /** Wine asks for the wider right here, and an elevated process grants only the narrower one. */
    private Optional<Boolean> isOffspring() {
        return ask(Offspring::includes).or(() -> ask(PROCESS_QUERY_INFORMATION, Offspring::includes));
    }

    private WString markName() {
        return new WString("Local\\reins-engine-" + pid);
    }

    private <T> Optional<T> ask(LongFunction<Optional<T>> question) {
        return ask(PROCESS_QUERY_LIMITED_INFORMATION, question);
    }

    private <T> Optional<T> ask(int access, LongFunction<Optional<T>> question) {
        long process = Kernel32.openProcess(access, false, (int) pid);
        if (process == 0) {
            return Optional.empty();
        }
        try {
            return question.apply(process);
        } finally {
            Kernel32.closeHandle(process);
        }
    }
}
