package dev.reins.engine.sight.detect;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import dev.reins.engine.sight.TextReader;
import java.util.List;
import java.util.concurrent.CompletableFuture;

public final class Detector {
    public Detector(TextReader reader) {}

    public static Rect thingAt(Frame frame, Point point) {
        return Rect.at(point).grown(40, 16).intersection(frame.bounds());
    }

    public CompletableFuture<List<Labelled>> findIn(Frame frame, Rect part) {
        return CompletableFuture.failedFuture(new Refusal(Code.ACTION_UNAVAILABLE, "The detector is not built yet."));
    }

    public CompletableFuture<List<String>> readAt(Frame frame, Point point) {
        return CompletableFuture.completedFuture(List.of());
    }
}
