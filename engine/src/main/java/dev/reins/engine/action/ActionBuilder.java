package dev.reins.engine.action;

import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects an {@link Action}'s declaration; {@link #answers} or {@link #starts} completes it. */
public final class ActionBuilder {
    Permission permission = Permission.OWNER;
    boolean programmatic;
    ConfirmationRule confirmation = ConfirmationRule.NONE;
    Function<Caller, Optional<Refusal>> obstacle = _ -> Optional.empty();
    BiFunction<Caller, Arguments, List<Capability>> alsoNeeds = (_, _) -> List.of();

    @Nullable
    Param<String> subgoal;

    @Nullable
    String revision;

    Content.@Nullable Source contentSource;
    Content.@Nullable Slot contentSlot;
    final Map<String, ParamType> resultFields = new LinkedHashMap<>();

    private final String provider;
    private final String id;
    private final String title;
    private final List<Param<?>> params = new ArrayList<>();
    private final List<String> tags = new ArrayList<>();
    private String help = "";
    private String application;
    private String resource;
    private Risk risk = Risk.WRITE;
    private String result = "Nothing.";

    ActionBuilder(String provider, String id, String title) {
        this.provider = provider;
        this.id = id;
        this.title = title;
        application = provider;
        resource = id.contains("@") ? id.substring(id.indexOf('@') + 1) : provider;
    }

    /** A sentence or two for whoever, person or model, chooses among actions. */
    public ActionBuilder help(String text) {
        help = text;
        return this;
    }

    public ActionBuilder application(String name) {
        application = name;
        return this;
    }

    /** The object that the action is grouped under. */
    public ActionBuilder resource(String name) {
        resource = name;
        return this;
    }

    public ActionBuilder params(Param<?>... more) {
        return params(List.of(more));
    }

    public ActionBuilder params(List<? extends Param<?>> more) {
        params.addAll(more);
        return this;
    }

    /** The parameter, with a default, that names the job's subgoal. */
    public ActionBuilder subgoal(Param<String> param) {
        subgoal = param;
        return params(param);
    }

    public ActionBuilder permission(Permission needed) {
        permission = needed;
        return this;
    }

    public ActionBuilder alsoNeeds(BiFunction<Caller, Arguments, List<Capability>> capabilities) {
        alsoNeeds = capabilities;
        return this;
    }

    public ActionBuilder risk(Risk level) {
        risk = level;
        return this;
    }

    public ActionBuilder returns(String description) {
        result = description;
        return this;
    }

    public ActionBuilder tags(String... more) {
        tags.addAll(List.of(more));
        return this;
    }

    /** Which edition of a publisher's actions this one belongs to. */
    public ActionBuilder revision(String edition) {
        revision = edition;
        return this;
    }

    /** The part of the result, by JSON pointer, that is content for the next step. */
    public ActionBuilder carries(Content.Kind kind, String pointer) {
        contentSource = new Content.Source(kind, pointer);
        return tags("content:" + Json.word(kind));
    }

    public ActionBuilder takes(Content.Slot slot) {
        contentSlot = slot;
        return params(slot.param());
    }

    /** A field of the result that a shortcut can bind. An action that declares none has its bindings checked as they run. */
    public ActionBuilder yields(String field, ParamType type) {
        resultFields.put(field, type);
        return this;
    }

    /** Takes effect as soon as it is read, even behind a request that is still waiting. */
    public ActionBuilder urgent() {
        return risk(Risk.STOP).tags(Action.URGENT);
    }

    /** Listed only for callers that ask for programmatic rows. */
    public ActionBuilder programmatic() {
        programmatic = true;
        return this;
    }

    public ActionBuilder confirm() {
        confirmation = ConfirmationRule.ALWAYS;
        return this;
    }

    public ActionBuilder confirmWhen(Predicate<Arguments> isDestructive) {
        confirmation = ConfirmationRule.when(isDestructive);
        return this;
    }

    public ActionBuilder confirmByTyping(String phrase) {
        confirmation = ConfirmationRule.phrase(phrase);
        return this;
    }

    /** Asked for every listing and call, so it must be quick. Whoever changes its answer raises the catalogue's signal. */
    public ActionBuilder unavailableWhen(Function<Caller, Optional<Refusal>> check) {
        obstacle = check;
        return this;
    }

    /** An action that is over when it returns its result, a record, on the caller's thread. */
    public Action answers(BiFunction<Arguments, Job, Object> function) {
        return build(
                Contract.Execution.Mode.IMMEDIATE, (arguments, job) -> job.succeed(function.apply(arguments, job)));
    }

    /** An action that goes on after it has been admitted, and can be cancelled. */
    public Action starts(Handler handler) {
        return build(Contract.Execution.Mode.BACKGROUND, handler);
    }

    private Action build(Contract.Execution.Mode mode, Handler handler) {
        Signature signature = new Signature(
                Stream.concat(params.stream(), confirmation.params().stream()).toList());
        Contract contract = new Contract(
                Contract.Availability.AVAILABLE,
                null,
                permission.word(),
                risk,
                confirmation.shown(),
                new Contract.Execution(mode, mode == Contract.Execution.Mode.BACKGROUND),
                result,
                Stream.concat(tags.stream(), confirmation.tags().stream()).toList());
        String kind = Character.toUpperCase(provider.charAt(0))
                + provider.substring(1).replace('-', ' ');
        Row row = new Row(
                provider, id, kind, title, help, 0, application, resource, id.split("@", 2)[0], signature.rows(), null);
        return new Action(this, row, contract, signature, handler);
    }
}
