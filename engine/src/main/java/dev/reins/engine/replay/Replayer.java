package dev.reins.engine.replay;

import dev.reins.engine.action.Job;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.core.Engine;
import dev.reins.engine.executor.Outcome;
import dev.reins.engine.perform.Performer;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import java.util.List;
import java.util.Optional;

/** Performs passages for the owner, under an agent's name, since the owner's own input meets no gate or rate. */
public final class Replayer {
    static final Caller REPLAY = new Caller(AgentId.named("replay"), "reins", Caller.DETACHED);

    private final Engine engine;
    private final Performer performer;

    public Replayer(Engine engine, Performer performer) {
        this.engine = engine;
        this.performer = performer;
    }

    public Optional<Refusal> obstacleFor(Caller owner) {
        return performer.obstacleFor(owner);
    }

    public Transcriber transcriber() {
        return new Transcriber(engine.settings());
    }

    /** Blocks until all is sent. It ends at the first refusal or interruption, with everything released. */
    public Outcome.Tally replay(Job job, List<Passage> passages) {
        if (passages.isEmpty()) {
            throw new Refusal(Code.INVALID_ARGUMENTS, "That stretch has no input to replay.");
        }
        try (Playback playback = new Playback(engine, performer, job)) {
            return playback.play(passages);
        }
    }
}
