package dev.reins.app.console.review;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Times;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.timeline.model.Navigator;
import java.text.DecimalFormat;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Play, scrub, and jump to a refusal or a pause. */
final class Transport {
    private static final long TENTH_NANOS = 100_000_000;
    private static final List<Double> SPEEDS = List.of(1.0, 2.0, 4.0, 16.0, 0.25);

    private Transport() {}

    /** {@code jump} is told whether to go forward. */
    static Node of(Navigator navigator, Playback playback, Consumer<Boolean> jump) {
        Button play = Ui.iconButton(
                "Play",
                Feather.PLAY,
                () -> navigator.following().set(!navigator.following().get()));
        navigator.following().subscribe(playing -> {
            play.setGraphic(new FontIcon(playing ? Feather.PAUSE : Feather.PLAY));
            Ui.named(play, playing ? "Stop playing" : "Play");
        });
        Button next = Ui.iconButton("Next refusal or pause", Feather.SKIP_FORWARD, () -> jump.accept(true));
        next.setId("review-next");
        Button speed = Ui.styled(Ui.rigid(new Button()), Styles.FLAT, "speed");
        speed.setOnAction(_ ->
                playback.speed().set(SPEEDS.get((SPEEDS.indexOf(playback.speed().get()) + 1) % SPEEDS.size())));
        playback.speed().subscribe(times -> {
            speed.setText(new DecimalFormat("0.##").format(times) + "×");
            Ui.named(speed, "Speed, " + speed.getText());
        });
        Label clock = Ui.rigid(Ui.label("", "mono"));
        clock.textProperty()
                .bind(navigator
                        .playhead()
                        .map(nanos -> Times.clock(nanos.longValue(), TENTH_NANOS) + " / "
                                + Times.clock(navigator.edgeNanos(), TENTH_NANOS)));
        return Ui.row(
                "transport",
                Ui.iconButton("Previous refusal or pause", Feather.SKIP_BACK, () -> jump.accept(false)),
                play,
                next,
                Ui.growing(scrubber(navigator)),
                clock,
                speed);
    }

    private static Slider scrubber(Navigator navigator) {
        Slider slider = Ui.styled(new Slider(0, navigator.edgeNanos() / 1e9, 0), Styles.SMALL);
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.setAccessibleText("Position, in seconds");
        slider.setBlockIncrement(1);
        navigator.playhead().subscribe(nanos -> slider.setValue(nanos.doubleValue() / 1e9));
        slider.valueProperty().subscribe((_, seconds) -> {
            navigator.seek(Math.round(seconds.doubleValue() * 1e9));
            navigator.keepInView(navigator.playhead().get());
        });
        return slider;
    }
}
