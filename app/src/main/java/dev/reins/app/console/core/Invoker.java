package dev.reins.app.console.core;

import dev.reins.engine.action.Job;
import dev.reins.engine.action.Update;
import dev.reins.engine.broker.Invocation;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.time.Futures;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** How the console changes anything: it invokes actions as the owner, off the JavaFX thread, and answers on it. */
public final class Invoker {
    /** The number in the receipt of a call that was refused before it became a job. */
    public static final long NO_JOB = 0;

    private final Engine engine;
    private final Threads threads;
    private final Notices notices;

    public Invoker(Engine engine, Threads threads, Notices notices) {
        this.engine = engine;
        this.threads = threads;
        this.notices = notices;
    }

    /** Sets the halt flag from the calling thread, which may be any. */
    public void panic() {
        engine.hands().panic();
    }

    /** A refusal becomes a notice. */
    public void invoke(Call call) {
        invoke(call, _ -> {});
    }

    /** A refusal becomes a notice. */
    public void invoke(Call call, Consumer<JsonNode> onSuccess) {
        invoke(call, onSuccess, notices::problem);
    }

    public void invoke(Call call, Consumer<JsonNode> onSuccess, Consumer<String> onRefusal) {
        follow(call, receipt -> {
            switch (receipt.update()) {
                case Update.Succeeded(Update.Output output) -> onSuccess.accept(output.value());
                case Update.Failed(Update.Problem error) -> onRefusal.accept(error.message());
                default -> {}
            }
        });
    }

    /** Runs the task when the call has ended, however it did. A refusal becomes a notice. */
    public void invokeThen(Call call, Runnable task) {
        follow(call, receipt -> {
            if (receipt.update() instanceof Update.Failed(Update.Problem error)) {
                notices.problem(error.message());
            }
            if (receipt.update().isFinal()) {
                task.run();
            }
        });
    }

    /** Tells of each update, the final one once and last. A refusal comes as {@link Update.Failed}. */
    public void follow(Call call, Consumer<Invocation.Receipt> onUpdate) {
        threads.inBackground(
                () -> engine.broker()
                        .start(Caller.CONSOLE, call.provider(), call.id(), call.args(), call.revision(), _ -> {}),
                job -> new Follower(job, onUpdate).start(),
                failure -> onUpdate.accept(
                        new Invocation.Receipt(NO_JOB, new Update.Failed(Update.Problem.of(Refusal.from(failure))))));
    }

    public void cancel(long invocationId) {
        threads.inBackground(() -> engine.broker().cancel(Caller.CONSOLE, invocationId, 0), _ -> {}, notices::problem);
    }

    /** However fast a job reports, at most one look at it waits for the JavaFX thread. */
    private final class Follower {
        private final Job job;
        private final Consumer<Invocation.Receipt> onUpdate;
        private final AtomicBoolean queued = new AtomicBoolean();
        private @Nullable Update told;

        Follower(Job job, Consumer<Invocation.Receipt> onUpdate) {
            this.job = job;
            this.onUpdate = onUpdate;
        }

        void start() {
            Runnable stopListening = job.changes().listen(() -> {
                if (!queued.getAndSet(true)) {
                    threads.ui().execute(this::look);
                }
            });
            // The engine keeps thousands of ended jobs, and none may keep a closed form or a recording alive.
            Futures.whenDone(job.gone(), () -> {
                stopListening.run();
                threads.ui().execute(this::look);
            });
            look();
        }

        private void look() {
            queued.set(false);
            Update update = job.update();
            if (!update.equals(told)) {
                told = update;
                onUpdate.accept(new Invocation.Receipt(job.id(), update));
            }
        }
    }
}
