package dev.reins.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.testing.Finished;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The launcher's own decisions. Shell functions stand in for the package tools, so that nothing is installed. */
class LauncherTest {
    private static final String APT = """
            apt-cache() { [[ " $offered " == *" $2 "* ]] && echo "$2"; }
            dpkg-query() { printf 'installed=%s ' $present; printf 'config-files=xvfb '; }
            apt-get() { :; }
            as_root() { echo "ran ${*: -2}"; }
            """;

    @TempDir
    Path work;

    @ParameterizedTest
    @CsvSource({
        "'', console",
        "-- doom serve, console",
        "--launch serve, console",
        "demo, console",
        "serve --owner-socket, engine",
        "--instance range serve, engine",
        "--owner actions list, client",
        "--version, client",
        "recordings list, client",
        "recordings export ID, compute",
        "range, compute"
    })
    void eachCommandGetsTheJavaOptionsOfItsKind(String command, String kind) throws Exception {
        assertThat(bash("reins_classify " + command + "; echo $reins_kind").out())
                .isEqualTo(kind + "\n");
        assertThat(Path.of("../packaging/jvm", kind + ".options")).exists();
    }

    @ParameterizedTest
    @CsvSource({"libgtk-3-0t64", "libgtk-3-0"})
    void onlyWhatIsMissingIsInstalledUnderItsNameInThisRelease(String gtk) throws Exception {
        Finished run = offer("offered='xvfb " + gtk + "'; present=libturbojpeg0; agrees() { :; }");

        assertThat(run.err()).endsWith("ran xvfb " + gtk + "\n");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void withoutConsentNothingIsInstalledAndTheCommandIsNamed() throws Exception {
        Finished run = offer("offered=xvfb; present='libturbojpeg libgtk-3-0t64'; agrees() { false; }");

        assertThat(run).isEqualTo(new Finished(1, "", "reins: Not installed. As root, run: apt-get install xvfb\n"));
    }

    @Test
    void withNoWayToGetAJdkItSaysWhatToInstall() throws Exception {
        Finished run = bash("java_release=999; has() { false; }; install_jdk");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("Install openjdk-999-jdk", "JAVA_HOME");
    }

    private Finished offer(String machine) throws Exception {
        Files.writeString(
                work.resolve("list"),
                "# Some.\nxvfb  # a display\nlibturbojpeg|libturbojpeg0\nlibgtk-3-0t64|libgtk-3-0\n");
        return bash(APT + machine + "; offer_packages \"$work/list\"");
    }

    private Finished bash(String script) throws Exception {
        String loaded =
                "set -euo pipefail; work=$0 root=..; . ../packaging/linux/tools.sh; . ../packaging/linux/start.sh\n";
        return Finished.run(new ProcessBuilder("bash", "-c", loaded + script, work.toString()), "");
    }
}
