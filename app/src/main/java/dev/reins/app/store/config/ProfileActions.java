package dev.reins.app.store.config;

import dev.reins.app.store.PathParam;
import dev.reins.engine.action.Action;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import java.nio.file.Path;
import java.util.List;

/** The owner's actions on profiles. */
public final class ProfileActions {
    public static final String PROVIDER = "profiles";

    private static final String STORED = "name, file, text, and either the profile or the problem that it has.";
    private static final Param<String> NAME =
            Params.text("name", "The profile's name.", 128).example("doom");
    private static final Param<String> TEXT =
            Params.text("text", "The whole file, in TOML.", Source.MAX_BYTES).example("window_title = \"Doom\"");
    private static final Param<Path> FILE =
            PathParam.absolute("file", "Someone else's profile.").example("/tmp/doom.toml");
    private static final Param<String> NEW_NAME = Params.text(
                    "name", "What to call it. By default, as its file is.", 128)
            .example("doom")
            .optional();
    private static final Param<String> DIGEST =
            Params.text("digest", "From the review.", 128).example("sha256:…");

    private final ProfileFolder folder;
    private final ProfileImports imports;

    public record Listed(List<StoredProfile> profiles) {}

    public ProfileActions(ProfileFolder folder) {
        this.folder = folder;
        imports = new ProfileImports(folder);
    }

    public List<Action> all() {
        return List.of(
                Action.declare(PROVIDER, "list", "List profiles")
                        .help("Lists every profile, and says what is wrong with any that cannot be read.")
                        .risk(Risk.READ)
                        .tags(Jobs.LARGE_RESULT)
                        .returns("profiles, each with its " + STORED)
                        .answers((_, _) -> new Listed(folder.all())),
                Action.declare(PROVIDER, "read", "Read a profile")
                        .help("Reads one profile, as its text and as Reins understands it.")
                        .params(NAME)
                        .risk(Risk.READ)
                        .returns("Its " + STORED)
                        .answers((arguments, _) -> require(arguments.get(NAME))),
                Action.declare(PROVIDER, "save", "Save a profile")
                        .help("Checks the text, then creates or replaces the profile. It applies from the next arm.")
                        .params(NAME, TEXT)
                        .risk(Risk.PRIVILEGED)
                        .returns("Its name, file, text and profile.")
                        .answers((arguments, _) -> folder.save(arguments.get(NAME), arguments.get(TEXT))),
                Action.declare(PROVIDER, "delete", "Delete a profile")
                        .help("Deletes a profile. From the next arm, its gates and denied keys no longer apply.")
                        .params(NAME)
                        .risk(Risk.DESTRUCTIVE)
                        .confirm()
                        .answers((arguments, _) -> {
                            folder.delete(require(arguments.get(NAME)));
                            return Job.DONE;
                        }),
                Action.declare(PROVIDER, "review", "Review a profile to import")
                        .help("Shows what someone else's profile would run and change. It installs nothing.")
                        .params(FILE, NEW_NAME)
                        .risk(Risk.READ)
                        .returns(
                                "name, command, profile, text, whether it replaces a profile, and the digest to install.")
                        .answers((arguments, _) -> imports.review(
                                arguments.get(FILE),
                                arguments.find(NEW_NAME).orElseGet(() -> ProfileFolder.nameOf(arguments.get(FILE))))),
                Action.declare(PROVIDER, "install", "Install a reviewed profile")
                        .help("Installs exactly what a review showed, whatever has become of its file since.")
                        .params(DIGEST)
                        .risk(Risk.PRIVILEGED)
                        .returns("Its name, file, text and profile.")
                        .answers((arguments, _) -> imports.install(arguments.get(DIGEST))));
    }

    private StoredProfile require(String name) {
        return folder.stored(name)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "There is no profile " + Excerpt.of(name) + ". List the profiles to see their names."));
    }
}
