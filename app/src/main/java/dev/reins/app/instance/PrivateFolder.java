package dev.reins.app.instance;

import dev.reins.app.command.Failure;
import dev.reins.platform.Platform;
import dev.reins.platform.windows.process.OwnerOnly;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Objects;
import java.util.Set;

/** Folders that only this user can enter. */
final class PrivateFolder {
    private static final Path THIS_PROCESS = Path.of("/proc/self");

    private PrivateFolder() {}

    static void create(Path folder) throws IOException {
        if (Platform.isWindows()) {
            OwnerOnly.restrict(Files.createDirectories(folder));
            return;
        }
        Set<PosixFilePermission> ownerOnly = PosixFilePermissions.fromString("rwx------");
        Files.createDirectories(folder, PosixFilePermissions.asFileAttribute(ownerOnly));
        requireOwn(folder);
        Files.setPosixFilePermissions(folder, ownerOnly);
    }

    /** The parent counts too, since whoever owns that can swap the folder. It may be the system's. */
    static void requireOwn(Path folder) {
        // On Windows a client checks whose the pipe is instead.
        if (Platform.isWindows() || !Files.exists(THIS_PROCESS) || !Files.exists(folder)) {
            return;
        }
        try {
            UserPrincipal user = Files.getOwner(THIS_PROCESS);
            UserPrincipal parents = Files.getOwner(Objects.requireNonNull(folder.getParent()));
            if (!Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(user)
                    || !(parents.equals(user) || parents.equals(Files.getOwner(Path.of("/"))))) {
                throw Failure.usage(folder + " or its parent belongs to another user."
                        + " Set XDG_RUNTIME_DIR to a folder of your own.");
            }
        } catch (IOException failure) {
            throw Failure.refused("Cannot tell who owns " + folder + ": " + failure.getMessage(), failure);
        }
    }

    static String userId() {
        try {
            return Files.exists(THIS_PROCESS)
                    ? String.valueOf(Files.getAttribute(THIS_PROCESS, "unix:uid"))
                    : System.getProperty("user.name");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
