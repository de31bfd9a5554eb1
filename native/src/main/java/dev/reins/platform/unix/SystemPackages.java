package dev.reins.platform.unix;

import com.sun.jna.NativeLibrary;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** What Reins needs from a Linux system, found by trying to load or find each thing, whatever installed it. */
public final class SystemPackages {
    /** {@code name} is a library's or a program's, and {@code debianPackage} has it on Debian and Ubuntu. */
    public record Need(String name, String debianPackage) {
        public boolean isMet() {
            return name.contains(".so") ? loads(name) : isOnPath(name);
        }
    }

    public static final List<Need> ALL = List.of(
            new Need("libxcb.so.1", "libxcb1"),
            new Need("libxcb-xtest.so.0", "libxcb-xtest0"),
            new Need("libxcb-xinput.so.0", "libxcb-xinput0"),
            new Need("libxcb-xfixes.so.0", "libxcb-xfixes0"),
            new Need("libxcb-res.so.0", "libxcb-res0"),
            new Need("libxcb-xkb.so.1", "libxcb-xkb1"),
            new Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
            new Need("libxcb-composite.so.0", "libxcb-composite0"),
            new Need("libxcb-damage.so.0", "libxcb-damage0"),
            new Need("libxcb-shm.so.0", "libxcb-shm0"),
            new Need("libturbojpeg.so.0", "libturbojpeg0"),
            new Need("libdeflate.so.0", "libdeflate0"),
            new Need("libtesseract.so.5", "libtesseract5"),
            new Need("libgtk-3.so.0", "libgtk-3-0"),
            new Need("libXtst.so.6", "libxtst6"),
            new Need("libXxf86vm.so.1", "libxxf86vm1"),
            new Need("Xvfb", "xvfb"),
            new Need("setsid", "util-linux"),
            new Need("fc-match", "fontconfig"));

    private SystemPackages() {}

    private static boolean loads(String library) {
        try {
            return NativeLibrary.getInstance(library) != null;
        } catch (UnsatisfiedLinkError _) {
            return false;
        }
    }

    private static boolean isOnPath(String program) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
    }
}
