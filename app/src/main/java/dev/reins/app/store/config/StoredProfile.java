package dev.reins.app.store.config;

import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One file in the profiles' folder, which has either a profile or a problem.
 *
 * @param text empty if the file cannot be read
 */
public record StoredProfile(
        String name,
        String file,
        String text,
        @Nullable Profile profile,
        @Nullable String problem) {
    static StoredProfile read(String name, Path file) {
        String text = "";
        try {
            Source source = Source.read(file);
            text = source.text();
            return new StoredProfile(name, file.toString(), text, ProfileReader.read(name, source), null);
        } catch (Refusal broken) {
            return new StoredProfile(name, file.toString(), text, null, broken.getMessage());
        }
    }

    Profile require() {
        if (profile == null) {
            throw new Refusal(Code.ACTION_UNAVAILABLE, String.valueOf(problem));
        }
        return profile;
    }

    /** A broken file may be any window's, unless it still shows a title that is another's. */
    boolean mayRecognise(String windowTitle) {
        if (profile != null) {
            return profile.windowTitle() != null && contains(windowTitle, profile.windowTitle());
        }
        return new Source(file, text)
                .salvage(ProfileReader.WINDOW_TITLE)
                .map(title -> contains(windowTitle, title))
                .orElse(true);
    }

    /** How a profile's {@code window_title} is matched. */
    public static boolean contains(String title, String part) {
        return asItLooks(title).contains(asItLooks(part));
    }

    /** A title pasted from a web page has other spaces, and one from a Mac other accents. */
    private static String asItLooks(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .strip()
                .replaceAll("\\s+", " ")
                .toLowerCase(Locale.ROOT);
    }
}
