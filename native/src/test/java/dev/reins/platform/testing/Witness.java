package dev.reins.platform.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.geometry.Point;
import dev.reins.engine.geometry.Rect;
import dev.reins.engine.input.Button;
import dev.reins.engine.input.Input;
import dev.reins.engine.input.Key;
import dev.reins.engine.seat.DisplayAddress;
import dev.reins.engine.testing.Eventually;
import dev.reins.platform.testing.Seen.Kind;
import dev.reins.platform.x11.Codes;
import dev.reins.platform.x11.X11;
import dev.reins.platform.x11.XConnection;
import dev.reins.platform.x11.XDrawing;
import dev.reins.platform.x11.XInput;
import dev.reins.platform.x11.Xcb;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** An X client apart from Reins, which plays the game, other programs and people, and says what really happened. */
public final class Witness implements WitnessedStage.Actor, AutoCloseable {
    private static final int HEARD = X11.KEY_PRESS_MASK
            | X11.KEY_RELEASE_MASK
            | X11.BUTTON_PRESS_MASK
            | X11.BUTTON_RELEASE_MASK
            | X11.POINTER_MOTION_MASK
            | X11.FOCUS_CHANGE_MASK;
    private static final int CW_CURSOR = 1 << 14;
    private static final int GREY = 0x808080;

    private final XConnection x;
    private final long c;
    private final EventLog log;
    private final Person person;
    private final Person remotePerson;

    public Witness(TestDisplay display) {
        this(display.address());
    }

    public Witness(DisplayAddress address) {
        x = XConnection.open(address);
        c = x.handle();
        log = new EventLog(x);
        person = new Person(x, true);
        remotePerson = new Person(x, false);
    }

    /** For requests that this class does not offer. */
    public XConnection connection() {
        return x;
    }

    /** Someone at the display's own keyboard and mouse. */
    public Person person() {
        return person;
    }

    /** Someone whose input comes through XTEST, as Reins's does. */
    public Person remotePerson() {
        return remotePerson;
    }

    /** Opens a top-level window, and returns once it shows. Its app id is {@code witness}. */
    public long openWindow(String title, Rect area) {
        int window = create(x.root(), area, false);
        setProperty(window, "_NET_WM_NAME", "UTF8_STRING", title);
        setProperty(window, "WM_CLASS", "STRING", "witness\0witness\0");
        return show(window);
    }

    /** Opens a window above the others that takes no focus, as a notification does. */
    @Override
    public long openPopup(Rect area) {
        return show(create(x.root(), area, true));
    }

    /** Opens a menu as GTK does: unmanaged, but with a title and a parent. */
    public long openMenu(long parent, Rect area) {
        int window = create(x.root(), area, true);
        setProperty(window, "_NET_WM_NAME", "UTF8_STRING", "menu");
        setWord(window, "WM_TRANSIENT_FOR", "WINDOW", (int) parent);
        return show(window);
    }

    public long openDialog(long parent, Rect area) {
        int window = create(x.root(), area, false);
        setWord(window, "WM_TRANSIENT_FOR", "WINDOW", (int) parent);
        return show(window);
    }

    /** Opens a window that has asked for the full screen before it shows. */
    public long openFullScreen(Rect area) {
        int window = create(x.root(), area, false);
        setWord(window, "_NET_WM_STATE", "ATOM", x.atom("_NET_WM_STATE_FULLSCREEN"));
        return show(window);
    }

    /** Asks as a program does whose window already shows. */
    public void askForFullScreen(long window, boolean wanted) {
        ByteBuffer request = X11.clientMessage((int) window, x.atom("_NET_WM_STATE"))
                .putInt(12, wanted ? 1 : 0)
                .putInt(16, x.atom("_NET_WM_STATE_FULLSCREEN"));
        Xcb.sendEvent(c, 0, x.root(), X11.SUBSTRUCTURE_REDIRECT_MASK | X11.SUBSTRUCTURE_NOTIFY_MASK, request);
        x.sync();
    }

    public long openChild(long parent, Rect area) {
        return show(create((int) parent, area, false));
    }

    public void setProperty(long window, String name, String type, String text) {
        byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
        Xcb.changeProperty(c, 0, (int) window, x.atom(name), x.atom(type), 8, bytes.length, bytes);
        x.sync();
    }

    /** Says that this process owns the window. */
    public void setPid(long window, long pid) {
        setWord(window, "_NET_WM_PID", "CARDINAL", (int) pid);
    }

    private void setWord(long window, String name, String type, int value) {
        byte[] word = ByteBuffer.allocate(4)
                .order(ByteOrder.nativeOrder())
                .putInt(value)
                .array();
        Xcb.changeProperty(c, 0, (int) window, x.atom(name), x.atom(type), 32, 1, word);
        x.sync();
    }

    /** Gives the window an empty input shape, as an overlay has. */
    public void letClicksThrough(long window) {
        ByteBuffer rectangles = X11.struct(16).put(1, (byte) 1).put(5, (byte) 2).putInt(8, (int) window);
        TestXcb.send(x, x.requireExtension("SHAPE").opcode(), rectangles);
        x.sync();
    }

    public void moveWindow(long window, int left, int top) {
        Rect before = clientArea(window);
        Xcb.configureWindow(c, (int) window, X11.CONFIG_POSITION, new int[] {left, top});
        Eventually.holds("the window has moved", () -> !clientArea(window).equals(before));
    }

    @Override
    public void closeWindow(long window) {
        Xcb.destroyWindow(c, (int) window);
        x.sync();
    }

    public Rect clientArea(long window) {
        ByteBuffer origin = x.requireReply(Xcb.translateCoordinates(c, (int) window, x.root(), 0, 0));
        int left = origin.getShort(12);
        int top = origin.getShort(14);
        ByteBuffer size = x.requireReply(Xcb.getGeometry(c, (int) window));
        return new Rect(left, top, size.getShort(16), size.getShort(18));
    }

    /** Sets the focus to a window, or to {@link X11#POINTER_ROOT} or {@link X11#NONE}. */
    @Override
    public void focus(long window) {
        Xcb.setInputFocus(c, X11.REVERT_TO_PARENT, (int) window, X11.CURRENT_TIME);
        x.sync();
    }

    public long focused() {
        return x.requireReply(Xcb.getInputFocus(c)).getInt(8);
    }

    public void grabKeyboard(long window) {
        int cookie = Xcb.grabKeyboard(c, 0, (int) window, X11.CURRENT_TIME, X11.GRAB_ASYNC, X11.GRAB_ASYNC);
        assertThat(x.requireReply(cookie).get(1))
                .as("the keyboard grab's status")
                .isZero();
    }

    /** Confines the pointer to the window, and leaves it visible. */
    public void grabPointer(long window) {
        grabPointer((int) window, X11.NONE);
    }

    /** Grabs and hides the pointer, as a game does to steer its camera. */
    @Override
    public void capturePointer(long window) {
        grabPointer((int) window, XDrawing.createBlankCursor(x));
    }

    /** Hides the cursor over the window, as a game does that draws its own. */
    public void hideCursor(long window) {
        assertThat(x.succeeded(Xcb.changeWindowAttributesChecked(
                        c, (int) window, CW_CURSOR, new int[] {XDrawing.createBlankCursor(x)})))
                .isTrue();
    }

    /** Ends this client's keyboard and pointer grabs. */
    public void ungrab() {
        TestXcb.ungrabKeyboard(c, X11.CURRENT_TIME);
        Xcb.ungrabPointer(c, X11.CURRENT_TIME);
        x.sync();
    }

    /** Swaps the left and right buttons, as a left-handed person does; a second call swaps them back. */
    public void swapButtons() {
        ByteBuffer current = x.requireReply(Xcb.getPointerMapping(c));
        byte[] map = new byte[current.get(1)];
        current.get(32, map);
        map[0] = current.get(34);
        map[2] = current.get(32);
        assertThat(x.requireReply(TestXcb.setPointerMapping(c, map.length, map)).get(1))
                .isZero();
    }

    public boolean isPointerGrabbed() {
        return x.requireReply(Xcb.grabPointer(
                                x.handle(),
                                0,
                                x.createHiddenWindow(),
                                0,
                                X11.GRAB_ASYNC,
                                X11.GRAB_ASYNC,
                                X11.NONE,
                                X11.NONE,
                                X11.CURRENT_TIME))
                        .get(1)
                == X11.ALREADY_GRABBED;
    }

    /** While so, the server answers no other client. */
    public void freezeOthers(boolean frozen) {
        if (frozen) {
            TestXcb.grabServer(c);
        } else {
            TestXcb.ungrabServer(c);
        }
        x.sync();
    }

    public Point pointer() {
        ByteBuffer reply = x.requireReply(Xcb.queryPointer(c, x.root()));
        return new Point(reply.getShort(16), reply.getShort(18));
    }

    /** The keys and buttons that the server has down. */
    @Override
    public Set<Input> down() {
        Set<Input> down = new HashSet<>();
        ByteBuffer keys = x.requireReply(Xcb.queryKeymap(c));
        for (Key key : Key.values()) {
            if ((keys.get(8 + Codes.of(key) / 8) >> (Codes.of(key) % 8) & 1) != 0) {
                down.add(key);
            }
        }
        int buttons = XInput.buttonsDown(x);
        for (Button button : Button.values()) {
            if ((buttons >> Codes.of(button) & 1) != 0) {
                down.add(button);
            }
        }
        return down;
    }

    /** Waits until exactly these are down; with none, until everything is up. */
    public void awaitDown(Input... inputs) {
        Eventually.passes(() -> assertThat(down()).containsExactlyInAnyOrder(inputs));
    }

    /** Every event since the last {@link #forget}, including all that the server has sent by now. */
    public List<Seen> events() {
        return log.all();
    }

    public List<Seen> events(Kind... kinds) {
        return events().stream()
                .filter(event -> List.of(kinds).contains(event.kind()))
                .toList();
    }

    /** The sum of the raw motion since the last {@link #forget}. */
    public Point rawMotion() {
        return events(Kind.RAW_MOTION).stream()
                .map(Seen::point)
                .reduce(new Point(0, 0), (sum, step) -> sum.plus(step.x(), step.y()));
    }

    /** The first such event since the last {@link #forget}, waiting for it if need be. */
    public Seen await(Kind kind, Input input) {
        return log.await(kind + " of " + input, event -> event.is(kind, input));
    }

    public Seen await(String what, Predicate<Seen> wanted) {
        return log.await(what, wanted);
    }

    public void forget() {
        log.take();
    }

    /** Returns the events and forgets them, with none lost in between. */
    public List<Seen> takeEvents() {
        return log.take();
    }

    /** Has the server note its time just before it carries out this client's next request. */
    public void stamp() {
        log.stamp();
    }

    /** Through XTEST, which is the harder one to tell from Reins. */
    @Override
    public void personPresses(Input input) {
        remotePerson().press(input);
    }

    @Override
    public void personReleases(Input input) {
        remotePerson().release(input);
    }

    @Override
    public void personMoves() {
        remotePerson().moveBy(1, 1);
    }

    @Override
    public void close() {
        x.close();
    }

    private void grabPointer(int window, int cursor) {
        int cookie = Xcb.grabPointer(
                c, 0, window, X11.POINTER_EVENTS, X11.GRAB_ASYNC, X11.GRAB_ASYNC, window, cursor, X11.CURRENT_TIME);
        assertThat(x.requireReply(cookie).get(1))
                .as("the pointer grab's status")
                .isZero();
    }

    private int create(int parent, Rect area, boolean unmanaged) {
        int window = x.newId();
        int[] values = {GREY, unmanaged ? 1 : 0, HEARD};
        int given = X11.CW_BACK_PIXEL | X11.CW_OVERRIDE_REDIRECT | X11.CW_EVENT_MASK;
        Xcb.createWindow(
                c,
                0,
                window,
                parent,
                area.x(),
                area.y(),
                area.width(),
                area.height(),
                0,
                X11.INPUT_OUTPUT,
                0,
                given,
                values);
        return window;
    }

    private long show(int window) {
        Xcb.mapWindow(c, window);
        Eventually.holds(
                "the window shows",
                () -> x.requireReply(Xcb.getWindowAttributes(c, window)).get(26) == X11.VIEWABLE);
        return window;
    }
}
