package dev.reins.app.store.config;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.geometry.Region;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.session.Game;
import dev.reins.engine.time.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.tomlj.MutableTomlArray;
import org.tomlj.MutableTomlTable;
import org.tomlj.Toml;

/** Adds gated regions to the armed game's profile, and removes them. The rest of its file stays as it was typed. */
public final class GateActions {
    private static final Duration APPLY_WAIT = Duration.ofSeconds(2);
    private static final String GATES = "gates";
    private static final Param<String> NAME =
            Params.text("name", "The gate's name, which its prompts show.", 128).example("Shop");
    private static final Param<Double> X = share("x", "The left edge");
    private static final Param<Double> Y = share("y", "The top edge");
    private static final Param<Double> WIDTH = share("width", "The width");
    private static final Param<Double> HEIGHT = share("height", "The height");

    private final ProfileFolder folder;
    private final Hands hands;

    public GateActions(ProfileFolder folder, Hands hands) {
        this.folder = folder;
        this.hands = hands;
    }

    public List<Action> all() {
        return List.of(
                declare("add_gate", "Gate a region")
                        .help(
                                "From now on, an agent's click in this part of the armed game waits for a person. It is stored in the game's profile.")
                        .params(NAME, X, Y, WIDTH, HEIGHT)
                        .answers((arguments, _) -> add(
                                arguments.get(NAME),
                                new Region(
                                        arguments.get(X),
                                        arguments.get(Y),
                                        arguments.get(WIDTH),
                                        arguments.get(HEIGHT)))),
                declare("remove_gate", "Remove a gate")
                        .help("Takes a gate out of the armed game's profile, with effect at once.")
                        .params(NAME)
                        .answers((arguments, _) -> remove(arguments.get(NAME))));
    }

    private ActionBuilder declare(String id, String title) {
        return Action.declare(ProfileActions.PROVIDER, id, title)
                .resource("gates")
                .risk(Risk.PRIVILEGED)
                .returns("The profile's name, file, text and profile.")
                .unavailableWhen(_ -> hands.session().game() == null
                        ? Optional.of(new Refusal(Code.ACTION_UNAVAILABLE, "No game is armed. Arm one first."))
                        : Optional.empty());
    }

    private synchronized StoredProfile add(String name, Region region) {
        Game game = hands.session().requireGame();
        MutableTomlTable file = fileOf(game);
        MutableTomlArray gates = file.getOrCreateArray(GATES);
        if (indexOf(name, gates).isPresent()) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "There is a gate called " + Excerpt.of(name) + " already. Choose another name.");
        }
        gates.add(MutableTomlTable.create()
                .set("name", name)
                .set("region", MutableTomlArray.of(region.x(), region.y(), region.width(), region.height())));
        return save(game, file);
    }

    private synchronized StoredProfile remove(String name) {
        Game game = hands.session().requireGame();
        MutableTomlTable file = fileOf(game);
        MutableTomlArray gates = file.getOrCreateArray(GATES);
        gates.remove(indexOf(name, gates)
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS, "The game's profile has no gate called " + Excerpt.of(name) + ".")));
        if (gates.isEmpty()) {
            file.remove(GATES);
        }
        return save(game, file);
    }

    private static OptionalInt indexOf(String name, MutableTomlArray gates) {
        return IntStream.range(0, gates.size())
                .filter(i ->
                        String.valueOf(gates.getTable(i).get("name")).strip().equals(name.strip()))
                .findFirst();
    }

    /** A game with no profile gets one that recognises its window. */
    private MutableTomlTable fileOf(Game game) {
        Optional<StoredProfile> stored = folder.stored(fileNameOf(game));
        if (stored.filter(file -> isAnotherGames(file, game)).isPresent()) {
            throw new Refusal(
                    Code.ACTION_UNAVAILABLE,
                    "This game has no profile, and its name, " + Excerpt.of(fileNameOf(game))
                            + ", is that of one that does not recognise its window. Give the game a profile whose window_title does, and arm it again.");
        }
        stored.ifPresent(StoredProfile::require);
        return stored.<MutableTomlTable>map(profile -> Toml.parse(profile.text()))
                .orElseGet(() -> MutableTomlTable.create()
                        .set(ProfileReader.WINDOW_TITLE, game.window().title()));
    }

    /** Games share window classes, and a gate that is stored with another game is lost at the next arm. */
    private static boolean isAnotherGames(StoredProfile stored, Game game) {
        return game.profile().isPlain()
                && !stored.require().isPlain()
                && !stored.mayRecognise(game.window().title());
    }

    private StoredProfile save(Game game, MutableTomlTable file) {
        StoredProfile saved = folder.save(fileNameOf(game), file.toToml());
        Futures.await(hands.regate(game, saved.require().gates()), APPLY_WAIT);
        return saved;
    }

    /** A game with no profile goes by its window's class or title, which need not suit a file. */
    private String fileNameOf(Game game) {
        String name = game.profile().name();
        return folder.stored(name).isPresent()
                ? name
                : name.substring(0, Math.min(64, name.length()))
                        .replaceAll("[^\\p{L}\\p{N} ._-]", "-")
                        .replaceAll("^[ ._-]+|[ .]+$", "");
    }

    private static Param<Double> share(String name, String what) {
        return Params.number(name, what + ", as a share of the window.", 0, 1).example(0.25);
    }
}
