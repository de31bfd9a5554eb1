package dev.reins.platform.windows.api;

import com.sun.jna.Pointer;
import com.sun.jna.WString;
import dev.reins.platform.jna.Libraries;

/** Accounts and access. */
public final class Advapi32 {
    static {
        Libraries.bindCamelCase(Advapi32.class, "advapi32", "");
    }

    private Advapi32() {}

    public static native boolean openProcessToken(long process, int access, long[] token);

    public static native boolean getTokenInformation(long token, int kind, Pointer into, int room, int[] needed);

    public static native boolean convertSidToStringSidW(long sid, long[] text);

    public static native boolean convertStringSecurityDescriptorToSecurityDescriptorW(
            WString text, int revision, long[] descriptor, long bytes);

    public static native boolean logonUserW(
            WString user, WString domain, Pointer password, int kind, int provider, long[] token);

    public static native boolean setFileSecurityW(WString path, int parts, long descriptor);
}
