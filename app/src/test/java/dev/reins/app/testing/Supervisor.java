package dev.reins.app.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.action.Row;
import dev.reins.engine.catalogue.ListRequest;
import dev.reins.engine.catalogue.Listing;
import dev.reins.engine.testing.Eventually;
import java.util.Map;

/** Answers prompts through the owner's socket. */
public record Supervisor(WireClient owner) {
    /** Waits, with no polling, until an answer such as {@code allow-once} is on offer, and returns its row. */
    public Row awaitOffer(String answer) {
        String revision = null;
        while (true) {
            Listing listing = owner.enumerate(
                    new ListRequest(answer + "@", 10, null, true, true, Eventually.PATIENCE.toMillis(), revision));
            assertThat(listing.settled())
                    .as("a prompt that takes %s opens", answer)
                    .isTrue();
            if (listing.count() > 0) {
                return listing.actions().getFirst();
            }
            revision = listing.revision();
        }
    }

    public void answer(String answer) {
        give(awaitOffer(answer));
    }

    public void give(Row offer) {
        owner.run(offer.provider(), offer.id(), Map.of("confirm", true));
    }
}
