package dev.reins.app.console.review;

import dev.reins.app.recording.Landmark;
import dev.reins.app.recording.RecordedFrame;
import dev.reins.app.recording.Recording;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An open recording, which workers take turns to ask for pictures and landmarks. */
final class Reader {
    private final Recording recording;
    private final ImageCodec codec;
    private @Nullable Still last;
    private @Nullable Rect lastRoom;
    private boolean closed;

    /** {@code frame} is decoded, and scaled to the room. */
    record Still(RecordedFrame recorded, Frame frame) {}

    Reader(Recording recording, ImageCodec codec) {
        this.recording = recording;
        this.codec = codec;
    }

    synchronized long endNanos() {
        return recording.endNanos();
    }

    /** The latest picture at that moment, or else the first of all. The same object while it is the same picture. */
    synchronized Optional<Still> stillAt(long nanos, Rect room) {
        if (closed) {
            return Optional.empty();
        }
        return recording.frameAt(nanos).or(() -> recording.frameAfter(nanos)).map(found -> {
            if (last == null || last.recorded().nanos() != found.nanos() || !room.equals(lastRoom)) {
                last = new Still(found, decode(found).fittedTo(room.width(), room.height()));
                lastRoom = room;
            }
            return last;
        });
    }

    private Frame decode(RecordedFrame recorded) {
        try {
            return codec.fromJpeg(recorded.jpeg(), recorded.nanos());
        } catch (IllegalStateException damaged) {
            throw new Refusal(Code.NO_USABLE_FRAME, "It is damaged: " + damaged.getMessage());
        }
    }

    /** The nearest refusal or pause after, or before, the moment. */
    synchronized Optional<Long> landmark(long nanos, boolean after) {
        Stream<Long> found = Arrays.stream(Landmark.values())
                .filter(_ -> !closed)
                .flatMap(kind -> (after ? recording.next(kind, nanos) : recording.previous(kind, nanos)).stream());
        return after ? found.min(Long::compare) : found.max(Long::compare);
    }

    synchronized void close() {
        closed = true;
        recording.close();
    }
}
