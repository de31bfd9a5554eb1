package dev.reins.platform.image;

import boofcv.struct.image.GrayU8;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.TextReader;
import dev.reins.platform.jna.Libraries;
import java.io.File;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One Tesseract engine, with its English model. Only the thread that made it may use it. */
final class Tesseract implements AutoCloseable {
    private static final String LIBRARY = Libraries.named("libtesseract.so.5", "tesseract");
    private static final int LSTM_ONLY = 1;
    private static final int SINGLE_LINE = 7;
    private static final int DOTS_PER_INCH = 300;
    private static final int DEADLINE_MILLIS = 2000;

    private final long api = Tess.baseAPICreate();

    Tesseract() {
        stayOnThisThread();
        Tess.baseAPISetVariable(
                api, "debug_file", ProcessBuilder.Redirect.DISCARD.file().getPath());
        if (Tess.baseAPIInit2(api, modelFolder(), "eng", LSTM_ONLY) != 0) {
            Tess.baseAPIDelete(api);
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE, "Tesseract has no English model. Run `reins doctor` for the fix.");
        }
        Tess.baseAPISetPageSegMode(api, SINGLE_LINE);
        // Lines arrive dark on light, so a second try in negative would only double the time.
        Tess.baseAPISetVariable(api, "tessedit_do_invert", "0");
    }

    TextReader.Reading read(GrayU8 line) {
        Tess.baseAPISetImage(api, line.data, line.width, line.height, 1, line.stride);
        Tess.baseAPISetSourceResolution(api, DOTS_PER_INCH);
        long monitor = Tess.monitorCreate();
        try {
            Tess.monitorSetDeadlineMSecs(monitor, DEADLINE_MILLIS);
            Pointer text = Tess.baseAPIRecognize(api, monitor) == 0 ? Tess.baseAPIGetUTF8Text(api) : null;
            if (text == null) {
                throw new Refusal(Code.ACTION_UNAVAILABLE, "Tesseract failed to read a line. Try again.");
            }
            String read = text.getString(0, "UTF-8").strip();
            Tess.deleteText(text);
            return new TextReader.Reading(read, Tess.baseAPIMeanTextConf(api));
        } finally {
            Tess.monitorDelete(monitor);
        }
    }

    @Override
    public void close() {
        Tess.baseAPIDelete(api);
    }

    /** A system's Tesseract knows where its models are. The one that comes with Reins has them beside it. */
    private static @Nullable String modelFolder() {
        return Optional.ofNullable(System.getProperty("jna.library.path"))
                .map(folder -> new File(folder, "tessdata"))
                .filter(File::isDirectory)
                .map(File::getPath)
                .orElse(null);
    }

    /** Built with OpenMP, Tesseract spins four threads on each line, which is slower and starves the game. */
    private static void stayOnThisThread() {
        try {
            NativeLibrary.getInstance(LIBRARY)
                    .getFunction("omp_set_max_active_levels")
                    .invokeVoid(new Object[] {0});
        } catch (UnsatisfiedLinkError _) {
            // This build has no OpenMP.
        }
    }

    private static final class Tess {
        static {
            Libraries.bindCamelCase(Tess.class, LIBRARY, "Tess");
        }

        static native long baseAPICreate();

        static native void baseAPIDelete(long api);

        static native int baseAPIInit2(long api, @Nullable String dataPath, String language, int engine);

        static native int baseAPISetVariable(long api, String name, String value);

        static native void baseAPISetPageSegMode(long api, int mode);

        static native void baseAPISetImage(long api, byte[] pixels, int width, int height, int pixelBytes, int stride);

        static native void baseAPISetSourceResolution(long api, int dotsPerInch);

        static native int baseAPIRecognize(long api, long monitor);

        static native @Nullable Pointer baseAPIGetUTF8Text(long api);

        static native int baseAPIMeanTextConf(long api);

        static native void deleteText(Pointer text);

        static native long monitorCreate();

        static native void monitorDelete(long monitor);

        static native void monitorSetDeadlineMSecs(long monitor, int millis);
    }
}
