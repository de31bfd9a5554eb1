package dev.reins.platform.x11;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dev.reins.engine.seat.SeatException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;

/** The cookie file of a display that Reins starts: one Xauthority entry, good for any display number. */
public final class XAuthority {
    private static final byte[] SCHEME = "MIT-MAGIC-COOKIE-1".getBytes(StandardCharsets.US_ASCII);
    private static final int COOKIE_BYTES = 16;
    private static final short ANY_HOST = -1;
    private static final int FILE_BYTES = 5 * Short.BYTES + SCHEME.length + COOKIE_BYTES;
    private static final int AUTH_INFO_BYTES = 32;

    private XAuthority() {}

    /** Writes a new file, which only the user can read, with a fresh cookie. */
    public static void create(Path file) throws IOException {
        byte[] cookie = new byte[COOKIE_BYTES];
        new SecureRandom().nextBytes(cookie);
        ByteBuffer entry = ByteBuffer.allocate(FILE_BYTES);
        entry.putShort(ANY_HOST).putShort((short) 0).putShort((short) 0);
        entry.putShort((short) SCHEME.length)
                .put(SCHEME)
                .putShort((short) COOKIE_BYTES)
                .put(cookie);
        Files.createFile(file, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        Files.write(file, entry.array());
    }

    /** The file's cookie as an {@code xcb_auth_info_t}, followed by the bytes that it points to. */
    static ByteBuffer authInfo(Path file) {
        byte[] entry;
        try {
            entry = Files.readAllBytes(file);
        } catch (IOException e) {
            throw new SeatException("Cannot read the display's cookie file " + file, e);
        }
        if (entry.length < FILE_BYTES) {
            throw new SeatException(file + " holds no display cookie");
        }
        ByteBuffer info = X11.struct(AUTH_INFO_BYTES + SCHEME.length + COOKIE_BYTES);
        long scheme = Pointer.nativeValue(Native.getDirectBufferPointer(info)) + AUTH_INFO_BYTES;
        return info.putInt(0, SCHEME.length)
                .putLong(8, scheme)
                .putInt(16, COOKIE_BYTES)
                .putLong(24, scheme + SCHEME.length)
                .put(AUTH_INFO_BYTES, SCHEME)
                .put(AUTH_INFO_BYTES + SCHEME.length, entry, entry.length - COOKIE_BYTES, COOKIE_BYTES);
    }
}
