package dev.reins.app.console.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.Console;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.instance.Instance;
import dev.reins.app.launch.ConsoleLauncher;
import dev.reins.app.launch.Host;
import dev.reins.app.launch.Setup;
import dev.reins.app.range.RangeReport;
import dev.reins.app.range.RunningRange;
import dev.reins.app.wire.client.WireClient;
import dev.reins.engine.core.Engine;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.session.State;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.shared.SharedFile;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javax.imageio.ImageIO;
import org.testfx.api.FxRobot;

/** The real console on the real engine, in this process, with a robot for the supervisor's hands. */
public final class RunningConsole implements AutoCloseable {
    /** What unlocks it, so that no test tries a password on the real account. */
    public static final String PASSWORD = "open sesame";

    private final Path home;
    private final Host host;
    private final Console console;
    private final FxRobot robot;
    private final List<WireClient> opened = new ArrayList<>();

    private RunningConsole(Path home, String settings, DisplayAddress desktop) throws IOException {
        this.home = home;
        Instance instance = new Instance(null, home.resolve("config"), home.resolve("data"), home.resolve("run"));
        Files.createDirectories(instance.configDirectory());
        Files.writeString(instance.configFile(), settings);
        host = Host.start(
                new Setup(instance, null, desktop, false, false, true),
                asker -> asker.ask("Password:", true).equals(Optional.of(PASSWORD)));
        console = ConsoleLauncher.open(host);
        robot = new FxRobot();
        await("the console has the focus", () -> console.stage().isFocused());
    }

    /** {@code settings} is the text of config.toml. */
    public static RunningConsole in(Path home, String settings) {
        return in(home, settings, FxDisplay.get().address());
    }

    /** The engine takes this display for the supervisor's. The console's window stays where the robot is. */
    public static RunningConsole in(Path home, String settings, DisplayAddress desktop) {
        FxDisplay.get();
        try {
            return new RunningConsole(home, settings, desktop);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts the range on a private seat, and returns once it is armed and has the mouse. */
    public RunningConsole playingRange(String... options) {
        host.launch(RunningRange.command(reportFile(), options));
        Eventually.holds(
                "the range has the mouse",
                () -> RangeReport.read(reportFile())
                        .filter(RangeReport::captured)
                        .isPresent());
        return this;
    }

    /** The truth about the range of {@link #playingRange}. */
    public RangeReport range() {
        return RangeReport.read(reportFile()).orElseThrow();
    }

    /** An agent on the real socket, closed with the console. */
    public WireClient agent(String name) {
        WireClient agent = WireClient.connect(host.setup().instance().agentSocket(), name);
        opened.add(agent);
        return agent;
    }

    public void awaitSession(State state) {
        Eventually.passes(() -> assertThat(engine().hands().session().state())
                .as(engine().hands().session().describe())
                .isEqualTo(state));
    }

    /** The display that input goes to. */
    public DisplayAddress seatAddress() {
        try {
            SharedFile file =
                    SharedFile.open(host.setup().instance().runtimeDirectory()).orElseThrow();
            return file.address(file.currentSlot());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Host host() {
        return host;
    }

    public Engine engine() {
        return host.engine();
    }

    public ConsoleContext context() {
        return console.context();
    }

    public Stage stage() {
        return console.stage();
    }

    public FxRobot robot() {
        return robot;
    }

    /** The condition is read on the JavaFX thread. */
    public void await(String what, BooleanSupplier condition) {
        Eventually.passes(() -> assertThat(FxDisplay.read(condition::getAsBoolean))
                .as(() -> what + ". " + engine().hands().session().describe() + " " + FxDisplay.read(this::complaints))
                .isTrue());
    }

    /** Waits until a selector such as ".panic", or else a control's whole text, finds a visible and enabled node. */
    public Node find(String query) {
        await(
                query + " shows",
                () -> lookUp(query).filter(node -> !node.isDisabled()).isPresent());
        return FxDisplay.read(() -> lookUp(query).orElseThrow());
    }

    /** For the JavaFX thread. A dialog is searched before what it covers. */
    public Optional<Node> lookUp(String query) {
        return robot.lookup(".scrim")
                .lookup(query)
                .match(RunningConsole::isLaidOut)
                .tryQuery()
                .or(() -> robot.lookup(query).match(RunningConsole::isLaidOut).tryQuery());
    }

    public void click(String query) {
        Node node = find(query);
        settle();
        robot.clickOn(node);
    }

    /** Clicks a control that shows no words, by what a screen reader calls it. */
    public void clickNamed(String name) {
        Supplier<Optional<Node>> button =
                () -> robot.lookup((Node node) -> name.equals(node.getAccessibleText()) && isLaidOut(node))
                        .tryQuery();
        await(name + " shows", () -> button.get().isPresent());
        settle();
        robot.clickOn(FxDisplay.read(button).orElseThrow());
    }

    /** Types into the control that has the focus, with the display's own keys. */
    public void type(KeyCode... keys) {
        robot.type(keys);
    }

    public void write(String query, String text) {
        TextInputControl editor = (TextInputControl) find(query);
        FxDisplay.run(() -> {
            editor.requestFocus();
            editor.setText(text);
        });
    }

    /** Opens an action's form through the palette. */
    public void openAction(String search, String title) {
        robot.push(KeyCode.CONTROL, KeyCode.K);
        write(".palette .search", search);
        await(
                title + " is the best match",
                () -> lookUp(".palette .list-cell:selected .action-title")
                        .filter(label -> ((Label) label).getText().equals(title))
                        .isPresent());
        type(KeyCode.ENTER);
        find(".invoke");
    }

    /** As the window's close button does. */
    public void askToClose() {
        FxDisplay.run(() -> stage().fireEvent(new WindowEvent(stage(), WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    public void awaitClosed() {
        console.awaitClosed();
    }

    public void resize(int width, int height) {
        FxDisplay.run(() -> {
            Scene scene = stage().getScene();
            stage().setWidth(width + stage().getWidth() - scene.getWidth());
            stage().setHeight(height + stage().getHeight() - scene.getHeight());
        });
        await(
                "the window has its size",
                () -> stage().getScene().getWidth() == width
                        && stage().getScene().getHeight() == height);
    }

    /** Returns after a few more frames, by when what has changed is laid out. */
    public void settle() {
        CountDownLatch frames = new CountDownLatch(3);
        Runnable stop = FxDisplay.read(() -> context().pulse().each(_ -> {
            frames.countDown();
            context().pulse().hurry();
        }));
        context().pulse().hurry();
        Eventually.holds("three frames have passed", () -> frames.getCount() == 0);
        stop.run();
    }

    /** Writes the window's content as a PNG. */
    public void screenshot(Path file) {
        settle();
        Image image = FxDisplay.read(() -> stage().getScene().snapshot(null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        try {
            ImageIO.write(picture, "png", file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        for (WireClient part : opened) {
            part.close();
        }
        FxDisplay.run(stage()::hide);
        console.awaitClosed();
        host.close();
    }

    private List<String> complaints() {
        return Stream.of(".receipt-message", ".field-problem", ".toast > .label", ".label.problem")
                .flatMap(query -> robot.lookup(query).queryAllAs(Label.class).stream())
                .map(Label::getText)
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private Path reportFile() {
        return home.resolve("range.json");
    }

    private static boolean isLaidOut(Node node) {
        for (Node each = node; each != null; each = each.getParent()) {
            if (!each.isVisible()) {
                return false;
            }
        }
        return node.getLayoutBounds().getWidth() > 0;
    }
}
