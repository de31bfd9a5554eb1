package dev.reins.app.doctor;

import dev.reins.app.command.Version;
import dev.reins.app.instance.Instance;
import dev.reins.app.seat.PrivateSeat;
import dev.reins.app.seat.SeatSettings;
import dev.reins.app.store.config.Config;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.seat.Seat;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.TextReader;
import dev.reins.engine.time.Futures;
import dev.reins.platform.Platform;
import dev.reins.platform.image.NativeCodec;
import dev.reins.platform.image.TesseractReader;
import dev.reins.platform.unix.SystemPackages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The checks of the system, which try each thing that Reins needs of it. None sends input. */
record MachineChecks(Instance instance) {
    private static final Duration READER_PATIENCE = Duration.ofSeconds(30);
    private static final String REINSTALL = Platform.isWindows()
            ? "Unpack Reins again."
            : "Install libturbojpeg0, libdeflate0, libtesseract5 and tesseract-ocr-eng.";

    List<Check> all() {
        List<Check> checks = new ArrayList<>();
        checks.add(new Check("system", MachineChecks::system, ""));
        if (System.getProperty("os.name").equals("Linux")) {
            checks.add(new Check("packages", MachineChecks::packages, ""));
            checks.add(new Check(
                    "private seat",
                    this::chosenSeat,
                    "Install xvfb, or the server that seat.server names, and make /tmp writable."));
        }
        checks.add(new Check(
                "desktop",
                MachineChecks::desktop,
                Platform.isWindows()
                        ? "Run Reins in a signed-in user's session."
                        : "Correct DISPLAY and XAUTHORITY, or unset DISPLAY to use private seats alone."));
        checks.add(new Check("pictures", MachineChecks::pictures, REINSTALL));
        return checks;
    }

    private static Finding system() {
        Platform.current();
        return Finding.ok("Reins " + Version.number() + " on " + System.getProperty("os.name") + ", Java "
                + Runtime.version().feature());
    }

    private static Finding packages() {
        List<SystemPackages.Need> missing =
                SystemPackages.ALL.stream().filter(need -> !need.isMet()).toList();
        if (missing.isEmpty()) {
            return Finding.ok("Every library and program that Reins uses is there.");
        }
        return Finding.problem("Missing: "
                + missing.stream().map(SystemPackages.Need::name).collect(Collectors.joining(", "))
                + ". On Debian or Ubuntu: sudo apt install "
                + missing.stream().map(SystemPackages.Need::debianPackage).collect(Collectors.joining(" ")));
    }

    private static Finding privateSeat(SeatSettings settings) {
        try {
            Path scratch = Files.createTempDirectory("reins-doctor");
            scratch.toFile().deleteOnExit();
            try (PrivateSeat display = PrivateSeat.start(
                            scratch, settings, "Doctor", Platform.current().currentDisplay());
                    Seat _ = Platform.current().openSeat(display.address())) {
                return Finding.ok("A game can have a display of its own.");
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private Finding chosenSeat() {
        SeatSettings chosen;
        try {
            chosen = Config.readIfPresent(instance.configFile()).seat();
        } catch (Refusal _) {
            return Finding.note("Not tried, since the settings cannot be read.");
        }
        return privateSeat(chosen);
    }

    private static Finding pictures() {
        Frame frame = new Frame(64, 64, new int[64 * 64], 0);
        NativeCodec codec = new NativeCodec();
        codec.jpeg(frame);
        codec.png(frame);
        try (TesseractReader reader = new TesseractReader()) {
            return Futures.await(reader.read(frame.luma(), TextReader.Urgency.IN_TURN), READER_PATIENCE)
                    ? Finding.ok("JPEG, PNG and reading text all work.")
                    : Finding.problem("Tesseract does not answer. " + REINSTALL);
        }
    }

    private static Finding desktop() {
        Optional<DisplayAddress> address = Platform.current().currentDisplay();
        if (address.isEmpty()) {
            return Finding.note("There is no display, and so no console. Use: reins serve -- COMMAND");
        }
        try (Seat seat = Platform.current().openSeat(address.get())) {
            String fine = Platform.isWindows()
                    ? "Input can be sent to it."
                    : "Display " + address.get().name() + " has the extensions that input needs.";
            return seat.desktop().whyNotArmAny().map(Finding::note).orElse(Finding.ok(fine));
        }
    }
}
