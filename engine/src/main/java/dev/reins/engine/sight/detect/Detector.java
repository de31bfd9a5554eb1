package dev.reins.engine.sight.detect;

import dev.reins.engine.refusal.Code;
import java.util.concurrent.CompletableFuture;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.Labelled;
import java.util.List;
import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.TextReader;
public final class Detector {
    public Detector(TextReader reader) {}

    public CompletableFuture<List<Labelled>> findIn(Frame frame, Rect part) {
        return CompletableFuture.failedFuture(new Refusal(Code.ACTION_UNAVAILABLE, "The detector is not built yet."));
    }

    public CompletableFuture<List<String>> readAt(Frame frame, Point point) {
        return CompletableFuture.completedFuture(List.of());
    }
}
