package dev.reins.engine.catalogue;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Job;
import dev.reins.engine.action.Permission;
import dev.reins.engine.action.Row;
import dev.reins.engine.lock.LockState;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.testing.FakeTime;
import dev.reins.engine.testing.Rig;
import dev.reins.engine.time.Signal;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogueTest {
    private final FakeTime time = new FakeTime();
    private final Signal changes = new Signal();
    private final Catalogue catalogue = new Catalogue(
            caller -> permission -> caller.isOwner() || !permission.ownerOnly(),
            new LockState(),
            changes,
            time,
            Runnable::run);

    private static ActionBuilder open(String id, String title) {
        return Action.declare("things", id, title).permission(Permission.ANYONE);
    }

    private void offer(ActionBuilder... declared) {
        catalogue.add(Provider.of(Arrays.stream(declared)
                .map(one -> one.answers((_, _) -> Job.DONE))
                .toList()));
    }

    private Listing page(int limit, String cursor) {
        return catalogue.list(Rig.ANN, new ListRequest("", limit, cursor, true, false, 0, null));
    }

    private CompletableFuture<Listing> waitFor(long millis, String afterRevision) {
        return catalogue.enumerate(Rig.ANN, new ListRequest("", 10, null, false, false, millis, afterRevision));
    }

    @Test
    void queryNeedsEveryWordAndRanksIdsOverTitlesOverHelp() {
        offer(
                open("walk", "Walk").help("Holds a key."),
                open("tap", "Tap a key"),
                open("key", "Plain"),
                open("look", "Look"));
        assertThat(catalogue.list(Rig.ANN, ListRequest.of(" KEY ")).actions())
                .extracting(Row::id)
                .containsExactly("key", "tap", "walk");
        assertThat(catalogue.list(Rig.ANN, ListRequest.of("key holds")).actions())
                .extracting(Row::id)
                .containsExactly("walk");
    }

    @Test
    void pagesCoverTheListingOnceAndNoneIsLargerThanTheLimit() {
        offer(IntStream.range(0, 4500).mapToObj(i -> open("a" + i, "A")).toArray(ActionBuilder[]::new));
        Listing first = page(9999, null);
        Listing second = page(2000, first.nextCursor());
        Listing last = page(2000, second.nextCursor());
        assertThat(Stream.of(first, second, last)
                        .flatMap(listing -> listing.actions().stream())
                        .map(Row::id))
                .hasSize(4500)
                .doesNotHaveDuplicates();
        assertThat(List.of(first.count(), last.count(), last.total())).containsExactly(2000, 500, 4500);
        assertThat(last.truncated()).isFalse();
        assertThat(last.actions().getFirst().contract()).isNull();
    }

    @Test
    void cursorGoesStaleWhenVisibleRowsChangeAndNotWhenHiddenOnesDo() {
        offer(open("a", "A"), open("b", "B"));
        String cursor = page(1, null).nextCursor();
        offer(
                Action.declare("things", "hidden", "Hidden"),
                open("machine", "Machine").programmatic());
        assertThat(page(1, cursor).actions()).extracting(Row::id).containsExactly("b");
        offer(open("c", "C"));
        assertThat(catchThrowableOfType(Refusal.class, () -> page(1, cursor)).code())
                .isEqualTo(Code.STALE_CURSOR);
        assertThat(catchThrowableOfType(Refusal.class, () -> page(1, "-1.zz")).code())
                .isEqualTo(Code.INVALID_ARGUMENTS);
    }

    @Test
    void waitIsWokenByAChangeAndLeavesNoTimerBehind() {
        CompletableFuture<Listing> waiting = waitFor(5000, page(1, null).revision());
        offer(Action.declare("things", "hidden", "Hidden"));
        assertThat(waiting).isNotDone();
        offer(open("a", "A"));
        assertThat(waiting.getNow(null).settled()).isTrue();

        assertThat(time.pendingTimers()).isZero();
    }

    @Test
    void providerWithAGapMakesTheListingIncompleteAndAWaitRunsOutAfterThirtySeconds() {
        catalogue.add(new Provider() {
            @Override
            public String name() {
                return "slow";
            }

            @Override
            public List<Action> actions() {
                return List.of();
            }

            @Override
            public Optional<Gap> gap() {
                return Optional.of(Gap.PENDING);
            }

            @Override
            public Permission permissionForGap() {
                return Permission.ANYONE;
            }
        });
        CompletableFuture<Listing> waiting = waitFor(999_999, null);
        time.moveTo(time.nanos() + 29_999_999_999L);
        assertThat(waiting).isNotDone();
        time.moveTo(time.nanos() + 1);
        assertThat(waiting.getNow(null).settled()).isFalse();
        assertThat(waiting.getNow(null).completion().incomplete())
                .containsExactly(new Listing.Incomplete("slow", Provider.Gap.PENDING));
    }
}
