package dev.reins.guardian;

import dev.reins.engine.input.ChordName;
import dev.reins.platform.Platform;
import dev.reins.platform.shared.EngineLockFile;
import dev.reins.platform.shared.SharedFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** Takes the runtime directory, the core's pid and the panic keys. It lives until its standard input closes. */
public final class Main {
    private Main() {}

    public static void main(String[] args) throws IOException {
        Platform platform = Platform.current();
        platform.leaveProcessGroup();
        long core = Long.parseLong(args[1]);
        Optional<SharedFile> file = SharedFile.open(Path.of(args[0])).filter(found -> found.corePid() == core);
        if (file.isPresent()) {
            guard(
                    platform,
                    file.get(),
                    Stream.of(args).skip(2).map(ChordName::of).toList());
            EngineLockFile.removeSocketsOf(core, Path.of(args[0]));
        }
    }

    private static void guard(Platform platform, SharedFile file, List<ChordName> panicKeys) throws IOException {
        Guardian guardian = new Guardian(file, platform::openReleaseOnly, panicKeys);
        // A guardian with a dead thread would look well and guard nothing. The core replaces one that has ended.
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> {
            System.getLogger("dev.reins.guardian").log(System.Logger.Level.ERROR, "The guardian failed", failure);
            Runtime.getRuntime().halt(1);
        });
        Runtime.getRuntime().addShutdownHook(new Thread(guardian::letGo));
        Thread.ofPlatform().daemon().name("lifeline").start(() -> {
            platform.awaitLifelineCut(file.lifeline());
            guardian.letGo();
        });
        Thread.ofPlatform().daemon().name("rounds").start(() -> {
            while (true) {
                LockSupport.parkNanos(guardian.makeRound(System.nanoTime()));
            }
        });
        System.in.transferTo(OutputStream.nullOutputStream());
        // Once more: the display may have read the core's last press only after the first release.
        if (guardian.letGo()) {
            file.retire();
        }
    }
}
