package dev.reins.platform.windows.process;

import com.sun.jna.WString;
import dev.reins.platform.windows.api.Advapi32;
import dev.reins.platform.windows.api.Kernel32;
import dev.reins.platform.windows.api.Win32;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A security descriptor that lets in this user, and the system's own services, and inherits nobody else. */
public final class OwnerOnly implements AutoCloseable {
    private static final int SDDL_REVISION_1 = 1;
    private static final int DACL_SECURITY_INFORMATION = 4;
    private static final int SECURITY_ATTRIBUTES_BYTES = 24;

    private final long descriptor;

    private OwnerOnly(String entries) throws IOException {
        long[] made = new long[1];
        if (!Advapi32.convertStringSecurityDescriptorToSecurityDescriptorW(
                new WString("D:P" + entries), SDDL_REVISION_1, made, 0)) {
            throw new IOException(Win32.describe(Win32.lastError()));
        }
        descriptor = made[0];
    }

    public static OwnerOnly forPipe() throws IOException {
        return new OwnerOnly("(A;;GA;;;" + Token.own().user() + ")");
    }

    /** What is made in the folder afterwards inherits this. */
    public static void restrict(Path folder) throws IOException {
        try (OwnerOnly access = new OwnerOnly("(A;OICI;FA;;;" + Token.own().user() + ")(A;OICI;FA;;;SY)")) {
            if (!Advapi32.setFileSecurityW(
                    new WString(folder.toString()), DACL_SECURITY_INFORMATION, access.descriptor)) {
                throw new IOException(Win32.cannot("make " + folder + " private"));
            }
        }
    }

    /** A SECURITY_ATTRIBUTES that is good until this is closed. */
    public ByteBuffer attributes() {
        return Win32.struct(SECURITY_ATTRIBUTES_BYTES)
                .putInt(0, SECURITY_ATTRIBUTES_BYTES)
                .putLong(8, descriptor);
    }

    @Override
    public void close() {
        Kernel32.localFree(descriptor);
    }
}
