package dev.reins.engine.action;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** An action's one declaration. Validation, help, schemas, forms and the reference page all come from it. */
public final class Action {
    public static final String URGENT = "urgent";

    /** Marks an action that sends input by way of others, as a shortcut does, and needs no leave for that itself. */
    public static final String SENDS_INPUT = "sends-input";

    /** Marks an action whose result holds the results of others, which may have needed more leave than it does. */
    public static final String RUNS_STEPS = "runs-steps";

    private final Row row;
    private final Contract contract;
    private final Signature signature;
    private final ActionBuilder declared;
    private final Handler handler;
    private final String searchText;
    private final int fingerprint;

    Action(ActionBuilder declared, Row row, Contract contract, Signature signature, Handler handler) {
        this.declared = declared;
        this.row = row;
        this.contract = contract;
        this.signature = signature;
        this.handler = handler;
        searchText = String.join(
                        " ",
                        row.provider(),
                        row.application(),
                        row.resource(),
                        row.subtitle(),
                        String.join(" ", contract.tags()))
                .toLowerCase(Locale.ROOT);
        fingerprint = declared.revision != null
                ? declared.revision.hashCode()
                : row.with(0, contract).toString().hashCode();
    }

    /** Starts a declaration. Until it states a permission, the action is the owner's alone. */
    public static ActionBuilder declare(String provider, String id, String title) {
        return new ActionBuilder(provider, id, title);
    }

    public String provider() {
        return row.provider();
    }

    public String id() {
        return row.id();
    }

    public String kind() {
        return row.kind();
    }

    public String title() {
        return row.title();
    }

    public Permission permission() {
        return declared.permission;
    }

    public Risk risk() {
        return contract.risk();
    }

    public List<String> tags() {
        return contract.tags();
    }

    /** Null unless an app published it. */
    public @Nullable String revision() {
        return declared.revision;
    }

    public boolean needsConfirming() {
        return contract.confirmation().mode() != Contract.Confirmation.Mode.NONE;
    }

    public Optional<Content.Slot> contentSlot() {
        return Optional.ofNullable(declared.contentSlot);
    }

    /** Whether its result can show what some other action found. */
    public boolean passesResultsOn() {
        return declared.contentSlot != null || tags().contains(RUNS_STEPS);
    }

    public Optional<Content.Kind> contentKind() {
        return Optional.ofNullable(declared.contentSource).map(Content.Source::kind);
    }

    public Map<String, ParamType> resultFields() {
        return declared.resultFields;
    }

    /** A copy of the arguments, with the confirmation that the contract asks for. */
    public ObjectNode confirmed(JsonNode args) {
        ObjectNode copy = args.deepCopy().asObject();
        return switch (contract.confirmation().mode()) {
            case NONE -> copy;
            case CONFIRM -> copy.put("confirm", true);
            case PHRASE ->
                copy.put("confirmation_phrase", contract.confirmation().phrase());
        };
    }

    List<Content> contentOf(JsonNode result) {
        return declared.contentSource == null ? List.of() : declared.contentSource.in(result);
    }

    public boolean isProgrammatic() {
        return declared.programmatic;
    }

    /** In lower case, what a query can match besides the id and title. */
    public String searchText() {
        return searchText;
    }

    /** Differs, all but surely, when the declaration does. */
    public int fingerprint() {
        return fingerprint;
    }

    public Row compactRow(int score) {
        return row.with(score, null);
    }

    public Row fullRow(int score, Caller caller) {
        return row.with(
                score,
                obstacleFor(caller)
                        .map(refusal -> contract.unavailable(refusal.getMessage()))
                        .orElse(contract));
    }

    /** The refusal that any call by this caller would get just now. */
    public Optional<Refusal> obstacleFor(Caller caller) {
        return declared.obstacle.apply(caller);
    }

    /** Checks the arguments, and that they carry the confirmation that the contract asks for. */
    public Arguments read(JsonNode given) {
        Arguments arguments = signature.read(given);
        declared.confirmation.require(arguments);
        return arguments;
    }

    /** All that this call needs, which its arguments can make more than the action's own permission. */
    public List<Capability> capabilitiesFor(Caller caller, Arguments arguments) {
        return Stream.concat(permission().capabilities().stream(), declared.alsoNeeds.apply(caller, arguments).stream())
                .distinct()
                .toList();
    }

    public @Nullable String subgoalOf(Arguments arguments) {
        return declared.subgoal == null ? null : arguments.get(declared.subgoal);
    }

    public Handler handler() {
        return handler;
    }
}
