package dev.reins.platform.x11;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The pointer's button mapping. XTEST presses physical buttons, and a left-handed mapping applies to them too. */
final class ButtonMap {
    private static final int POINTER_MAPPING = 2;

    private final XConnection x;
    private final int[] logical = new int[256];
    private final int[] physical = new int[256];

    ButtonMap(XConnection x, Inbox inbox) {
        this.x = x;
        read();
        inbox.add(event -> {
            if (X11.typeOf(event) == X11.MAPPING_NOTIFY && event.get(4) == POINTER_MAPPING) {
                read();
            }
        });
    }

    /** 0 if no button is mapped to it. */
    int physicalFor(int logicalButton) {
        return physical[logicalButton];
    }

    int logicalFor(int physicalButton) {
        return physicalButton < logical.length ? logical[physicalButton] : 0;
    }

    private void read() {
        ByteBuffer map = x.requireReply(Xcb.getPointerMapping(x.handle()));
        Arrays.fill(physical, 0);
        Arrays.setAll(logical, button -> button);
        for (int button = map.get(1) & 0xFF; button > 0; button--) {
            logical[button] = map.get(31 + button) & 0xFF;
            physical[logical[button]] = button;
        }
    }
}
