package dev.reins.platform.windows.process;

import com.sun.jna.Memory;
import com.sun.jna.WString;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.platform.jna.Libraries;
import dev.reins.platform.windows.api.Advapi32;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;

/** Checks the password of the user who runs Reins, by logging them on. Windows takes no PIN here. */
public final class Logon implements PasswordCheck {
    private static final int LOGON32_LOGON_INTERACTIVE = 2;
    private static final int LOGON32_PROVIDER_DEFAULT = 0;
    private static final int ERROR_LOGON_FAILURE = 1326;
    private static final int NAME_SAM_COMPATIBLE = 2;

    @Override
    public boolean verify(Conversation conversation) {
        // Windows would stop reading at a zero, and so accept whatever follows the password.
        return conversation
                .ask("Password (not your PIN):", true)
                .filter(password -> !password.isEmpty() && password.indexOf(0) < 0)
                .filter(Logon::logsOn)
                .isPresent();
    }

    private static boolean logsOn(String password) {
        String[] domainAndUser = account().split("\\\\", 2);
        long[] token = new long[1];
        try (Memory secret = new Memory(2L * (password.length() + 1))) {
            secret.setWideString(0, password);
            boolean accepted = Advapi32.logonUserW(
                    new WString(domainAndUser[1]),
                    new WString(domainAndUser[0]),
                    secret,
                    LOGON32_LOGON_INTERACTIVE,
                    LOGON32_PROVIDER_DEFAULT,
                    token);
            int error = Win32.lastError();
            secret.clear();
            if (!accepted && error == ERROR_LOGON_FAILURE) {
                return false;
            }
            if (!accepted) {
                // Such as an account that is locked out, or a password that has expired.
                throw new IllegalStateException(Win32.describe(error));
            }
        }
        // A logon can succeed as somebody else, such as the guest.
        boolean same = Token.read(token[0]).filter(Token::isThisUser).isPresent();
        Kernel32.closeHandle(token[0]);
        return same;
    }

    /** As DOMAIN\name. */
    private static String account() {
        char[] name = new char[1024];
        int[] length = {name.length};
        if (Names.getUserNameExW(NAME_SAM_COMPATIBLE, name, length) == 0) {
            throw new IllegalStateException(Win32.cannot("tell who runs Reins"));
        }
        return new String(name, 0, length[0]);
    }

    private static final class Names {
        static {
            Libraries.bindCamelCase(Names.class, "secur32", "");
        }

        static native byte getUserNameExW(int format, char[] name, int[] length);
    }
}
