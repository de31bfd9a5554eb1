package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Update;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Key;
import dev.reins.engine.json.Json;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.TestDisplay;
import dev.reins.platform.testing.Witness;
import java.nio.file.Path;
import tools.jackson.databind.node.ObjectNode;

/** A desktop seat on which a witness's window is the armed game, with a trusted agent connected. */
public final class Desk implements AutoCloseable {
    public final TestDisplay display;
    public final Witness witness;
    public final long game;
    public final long otherWindow;
    public final RunningCore core;
    public final WireClient agent;

    /** Takes over the display, and closes it in the end. */
    public Desk(TestDisplay display, Path home) {
        this(display, home, RunningCore.TRUSTING);
    }

    public Desk(TestDisplay display, Path home, String settings) {
        this(display, home, settings, false);
    }

    public Desk(TestDisplay display, Path home, String settings, boolean withConsole) {
        this.display = display;
        witness = new Witness(display);
        otherWindow = witness.openWindow("Other", new Rect(1000, 50, 200, 200));
        game = witness.openWindow("Game", new Rect(100, 50, 800, 600));
        core = withConsole ? RunningCore.withConsole(display, home, settings) : RunningCore.on(display, home, settings);
        agent = core.agent("agent");
        core.arm(game);
        witness.forget();
    }

    /** Runs an input action to its end. The arguments are names and values in turn. */
    public void run(String action, Object... arguments) {
        agent.run("input", action, args(arguments));
    }

    /** Starts an input action, and returns its job's number. */
    public long begin(String action, Object... arguments) {
        return agent.invoke("input", action, args(arguments), 0).receipt().brokerInvocationId();
    }

    /** Returns once the key is down, for longer than any test takes. */
    public long hold(Key key) {
        long job = begin("hold_key", "key", key.code(), "duration_ms", 30_000);
        Eventually.holds(key + " is down", () -> witness.down().contains(key));
        return job;
    }

    public Update endOf(long job) {
        return agent.status(job, Eventually.PATIENCE.toMillis()).receipt().update();
    }

    public Code refusalOf(String action, Object... arguments) {
        return catchThrowableOfType(Refusal.class, () -> run(action, arguments)).code();
    }

    public static ObjectNode args(Object... namesAndValues) {
        ObjectNode args = Json.MAPPER.createObjectNode();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            args.set((String) namesAndValues[i], Json.MAPPER.valueToTree(namesAndValues[i + 1]));
        }
        return args;
    }

    @Override
    public void close() {
        core.close();
        witness.close();
        display.close();
    }
}
