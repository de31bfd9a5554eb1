package dev.reins.app.store.config;

import dev.reins.engine.json.Digests;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Profile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;

/** Someone else's profile holds a command, so it is installed only as it was when the owner reviewed it. */
public final class ProfileImports {
    private static final int REVIEWS_KEPT = 16;

    private final ProfileFolder folder;
    private final LinkedHashMap<String, Review> reviews = new LinkedHashMap<>();

    /** {@code command} is what launching the profile would run. */
    public record Review(
            String name, List<String> command, Profile profile, String text, boolean replaces, String digest) {}

    ProfileImports(ProfileFolder folder) {
        this.folder = folder;
    }

    synchronized Review review(Path file, String name) {
        if (!Files.isRegularFile(file)) {
            throw new Refusal(Code.INVALID_ARGUMENTS, file + " is not a file.");
        }
        Source source = Source.read(file);
        Profile profile = ProfileReader.read(ProfileFolder.requireFit(name), source);
        Review review = new Review(
                name,
                profile.command(),
                profile,
                source.text(),
                folder.stored(name).isPresent(),
                digest(name, source.text()));
        reviews.putLast(review.digest(), review);
        if (reviews.size() > REVIEWS_KEPT) {
            reviews.pollFirstEntry();
        }
        return review;
    }

    synchronized StoredProfile install(String digest) {
        Review review = reviews.remove(digest);
        if (review == null) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "No review has that digest. Review the file, and give the digest that it returns.");
        }
        if (!digest.equals(digest(review.name(), review.text()))) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    "Your own profile " + Excerpt.of(review.name())
                            + " has changed since the review. Review the file again.");
        }
        return folder.save(review.name(), review.text());
    }

    /** It covers what would be overwritten as well, so that nothing is lost unseen. */
    private String digest(String name, String text) {
        List<String> overwritten =
                folder.stored(name).map(StoredProfile::text).stream().toList();
        return "sha256:" + Digests.sha256(Json.MAPPER.writeValueAsBytes(List.of(name, text, overwritten)));
    }
}
