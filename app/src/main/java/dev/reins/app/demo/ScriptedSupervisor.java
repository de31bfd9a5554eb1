package dev.reins.app.demo;

import dev.reins.app.wire.client.Unreachable;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.time.Signal;
import java.util.Map;
import java.util.function.Consumer;

/** Stands in for a person where there is no display: it grants what the agent asks to use, and rejects every gate. */
final class ScriptedSupervisor implements Runnable {
    private final WireClient owner;
    private final Consumer<String> say;

    ScriptedSupervisor(WireClient owner, Consumer<String> say) {
        this.owner = owner;
        this.say = say;
    }

    /** Returns when the connection closes. */
    @Override
    public void run() {
        try {
            String revision = null;
            while (true) {
                long waitMillis = revision == null ? 0 : Signal.MAX_WAIT_MILLIS;
                Listing listing = owner.enumerate(
                        new ListRequest("", ListRequest.MAX_LIMIT, null, true, false, waitMillis, revision));
                listing.actions().forEach(this::answer);
                revision = listing.revision();
            }
        } catch (Unreachable _) {
            // The demo is over.
        }
    }

    private void answer(Row row) {
        boolean allows = row.provider().equals("permission-prompts") && row.id().startsWith("allow-session@");
        boolean rejects = row.provider().equals("confirmations") && row.id().startsWith("reject@");
        if (allows || rejects) {
            say.accept((allows ? "Allowed for this session: " : "Rejected: ") + row.subtitle());
            owner.run(row.provider(), row.id(), Map.of("confirm", true));
        }
    }
}
