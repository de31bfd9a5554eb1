package dev.reins.engine.core;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Authoriser;
import dev.reins.engine.broker.Broker;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.broker.Roster;
import dev.reins.engine.catalogue.Catalogue;
import dev.reins.engine.catalogue.Provider;
import dev.reins.engine.executor.Hands;
import dev.reins.engine.executor.InputExecutor;
import dev.reins.engine.grounding.Grounding;
import dev.reins.engine.journal.Events;
import dev.reins.engine.journal.Happening;
import dev.reins.engine.journal.Journal;
import dev.reins.engine.json.Json;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.lock.LockStore;
import dev.reins.engine.lock.PasswordCheck;
import dev.reins.engine.motion.Choreographer;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.permission.Members;
import dev.reins.engine.plan.Plans;
import dev.reins.engine.prompt.Prompts;
import dev.reins.engine.prompt.Question;
import dev.reins.engine.provider.apps.AppProvider;
import dev.reins.engine.provider.input.ControlActions;
import dev.reins.engine.provider.input.Gesture;
import dev.reins.engine.provider.input.InputActions;
import dev.reins.engine.provider.lock.LockProvider;
import dev.reins.engine.provider.members.MemberActions;
import dev.reins.engine.provider.members.MemberStore;
import dev.reins.engine.provider.owner.GrantActions;
import dev.reins.engine.provider.owner.JobList;
import dev.reins.engine.provider.owner.PromptProvider;
import dev.reins.engine.provider.session.SessionActions;
import dev.reins.engine.provider.session.Takeover;
import dev.reins.engine.provider.shortcuts.ShortcutProvider;
import dev.reins.engine.session.Place;
import dev.reins.engine.session.Reason;
import dev.reins.engine.session.SessionView;
import dev.reins.engine.settings.Profiles;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.shortcut.ShortcutStore;
import dev.reins.engine.time.Signal;
import dev.reins.engine.time.Time;
import dev.reins.engine.trace.Trace;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The executor, the catalogue and the broker, joined. It starts no thread, and has no actions until providers are added. */
public final class Engine {
    private final Settings settings;
    private final Ports ports;
    private final Signal changes = new Signal();
    private final Signal panics = new Signal();
    private final Trace trace = new Trace();
    private final Plans plans = new Plans();
    private final Members members = new Members();
    private final LockState lock = new LockState();
    private final Journal journal;
    private final Events events;
    private final InputExecutor executor;
    private final Hands hands;
    private final Grants grants;
    private final Prompts prompts;
    private final Jobs jobs;
    private final Roster roster;
    private final Authoriser authoriser;
    private final Catalogue catalogue;
    private final Broker broker;
    private final Takeover takeover;

    public Engine(Settings settings, Ports ports) {
        this.settings = settings;
        this.ports = ports;
        Time time = ports.time();
        journal = new Journal(time);
        events = new Events(journal, time, ports.workers());
        grants = new Grants(settings, members, ports.grantStore(), changes);
        executor = new InputExecutor(
                settings, ports.shared(), trace, time::nanos, ports.wakeTick(), ports.reporter(), new Consequences());
        hands = new Hands(executor, ports.shared());
        prompts = new Prompts(time, hands, journal, changes, ports.ids(), ports.anyoneCanAnswer());
        jobs = new Jobs(hands::stop);
        roster = new Roster(time);
        authoriser = new Authoriser(grants, prompts, jobs, journal);
        catalogue = new Catalogue(grants, lock, changes, time, ports.workers());
        broker = new Broker(catalogue, jobs, roster, authoriser, journal, time, ports.workers());
        takeover = new Takeover(hands, journal);
    }

    public void offer(List<Action> actions) {
        actions.stream()
                .collect(Collectors.groupingBy(Action::provider, LinkedHashMap::new, Collectors.toList()))
                .values()
                .forEach(ofOneProvider -> catalogue.add(Provider.of(ofOneProvider)));
    }

    /** Adds the session's, the prompts' and the grants' actions. */
    public void offerOwnerActions(Supplier<Place> place, Profiles profiles) {
        offer(new SessionActions(hands, place, profiles, lock, changes).all());
        catalogue.add(new PromptProvider(Question.UseCapability.PROVIDER, prompts));
        catalogue.add(new PromptProvider(Question.PassGate.PROVIDER, prompts));
        offer(GrantActions.all(grants, authoriser));
        offer(List.of(JobList.action(jobs)));
    }

    public void offerMembers(MemberStore store) {
        offer(new MemberActions(
                        members,
                        store,
                        grants,
                        jobs,
                        changes,
                        () -> ("reins_" + ports.ids().get() + ports.ids().get()).replace("-", ""))
                .all());
    }

    /** Also locks, if the store says that the console was left locked. */
    public void offerLock(LockStore store, PasswordCheck passwords) {
        catalogue.add(new LockProvider(new LockProvider.Parts(
                lock, store, passwords, hands, jobs, journal, changes, ports.time(), ports.workers(), ports.ids())));
    }

    public ShortcutProvider offerShortcuts(ShortcutStore store, Supplier<ZoneId> zone) {
        ShortcutProvider shortcuts = new ShortcutProvider(new ShortcutProvider.Parts(
                store, catalogue, broker, jobs, grants, journal, ports.time(), zone, ports.workers()));
        catalogue.add(shortcuts);
        return shortcuts;
    }

    public AppProvider offerApps() {
        AppProvider apps = new AppProvider(prompts, journal, changes, ports.time(), ports.ids());
        catalogue.add(apps);
        return apps;
    }

    public Performer performer(Grounding grounding) {
        Performer performer = new Performer(hands, settings, grants, prompts, grounding, ports.workers());
        changes.listen(performer::prepareRules);
        return performer;
    }

    /**
     * Adds the input provider.
     *
     * @param moreSteps what else a sequence's step can be; whoever brings one offers its lone action
     */
    public void offerInput(Performer performer, Grounding grounding, long seed, List<Gesture> moreSteps) {
        InputActions input = new InputActions(performer, hands, plans, grants);
        List<Gesture> gestures = InputActions.basicGestures(new Choreographer(seed), grounding, settings.limits());
        List<Action> actions =
                new ArrayList<>(gestures.stream().map(input::declare).toList());
        actions.add(input.sequence(
                Stream.concat(gestures.stream(), moreSteps.stream()).toList(), catalogue));
        actions.addAll(new ControlActions(hands, jobs, plans, journal).all());
        actions.add(takeover.action(performer));
        offer(actions);
    }

    public Settings settings() {
        return settings;
    }

    public Time time() {
        return ports.time();
    }

    public Executor workers() {
        return ports.workers();
    }

    public Trace trace() {
        return trace;
    }

    public Plans plans() {
        return plans;
    }

    public Journal journal() {
        return journal;
    }

    public Events events() {
        return events;
    }

    public InputExecutor executor() {
        return executor;
    }

    public Hands hands() {
        return hands;
    }

    public Grants grants() {
        return grants;
    }

    public Prompts prompts() {
        return prompts;
    }

    public Jobs jobs() {
        return jobs;
    }

    public Members members() {
        return members;
    }

    public LockState lock() {
        return lock;
    }

    /** Raised for each panic, once the input is up. */
    public Signal panics() {
        return panics;
    }

    public Roster roster() {
        return roster;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Takeover takeover() {
        return takeover;
    }

    public Broker broker() {
        return broker;
    }

    /** What the session's changes mean beyond the executor. */
    private final class Consequences implements InputExecutor.Listener {
        @Override
        public void sessionChanged(SessionView before, SessionView now) {
            if (now.ends(before)) {
                grants.endSession();
                jobs.cancel(
                        job -> !job.caller().isOwner() && job.sendsInput(),
                        "The session that it belonged to has ended.");
            }
            Reason reason = now.reason();
            if (now.state() != before.state() || reason != before.reason()) {
                journal.add(new Happening.SessionChanged(
                        Json.word(now.state()), reason == null ? null : Json.word(reason)));
            }
            changes.raise();
        }

        @Override
        public void panicked() {
            panics.raise();
            // A job that has succeeded and lingers is a button, which is up already, or an app's publication.
            jobs.cancel(
                    job -> !job.update().isFinal()
                            && job.action().risk().hasEffects()
                            && job.action().risk() != Risk.PRIVILEGED,
                    "Someone called a panic.");
        }
    }
}
