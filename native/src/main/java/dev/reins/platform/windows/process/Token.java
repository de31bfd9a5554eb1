package dev.reins.platform.windows.process;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import dev.reins.platform.windows.api.Advapi32;
import dev.reins.platform.windows.api.Kernel32;
import java.util.Optional;

/**
 * Whom a process runs as.
 *
 * @param user the account's SID
 * @param integrity higher for an elevated process, and lower for a sandboxed one
 */
public record Token(String user, int integrity) {
    private static final int TOKEN_QUERY = 0x8;
    private static final int TOKEN_USER = 1;
    private static final int TOKEN_INTEGRITY_LEVEL = 25;
    /** A SID_AND_ATTRIBUTES, and behind it a SID of 68 bytes at most. */
    private static final int ROOM = 128;

    private static final class Own {
        static final Token TOKEN = ofProcess(Kernel32.getCurrentProcess()).orElseThrow();
    }

    public static Token own() {
        return Own.TOKEN;
    }

    static Optional<Token> ofProcess(long process) {
        long[] token = new long[1];
        if (!Advapi32.openProcessToken(process, TOKEN_QUERY, token)) {
            return Optional.empty();
        }
        try {
            return read(token[0]);
        } finally {
            Kernel32.closeHandle(token[0]);
        }
    }

    static Optional<Token> read(long token) {
        // An integrity level's SID is S-1-16 and then its number.
        return sid(token, TOKEN_USER)
                .flatMap(user -> sid(token, TOKEN_INTEGRITY_LEVEL)
                        .map(level -> new Token(user, Integer.parseInt(level.substring(level.lastIndexOf('-') + 1)))));
    }

    public boolean isThisUser() {
        return user.equals(own().user);
    }

    /** Windows drops, without a word, the input that a process sends to one above it. */
    public boolean reaches(Token other) {
        return integrity >= other.integrity;
    }

    private static Optional<String> sid(long token, int kind) {
        long[] text = new long[1];
        try (Memory answer = new Memory(ROOM)) {
            if (!Advapi32.getTokenInformation(token, kind, answer, ROOM, new int[1])
                    || !Advapi32.convertSidToStringSidW(answer.getLong(0), text)) {
                return Optional.empty();
            }
        }
        String sid = new Pointer(text[0]).getWideString(0);
        Kernel32.localFree(text[0]);
        return Optional.of(sid);
    }
}
