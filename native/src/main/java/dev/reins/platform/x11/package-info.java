/** The seat's ports on an X11 display, through XCB. */
@NullMarked
package dev.reins.platform.x11;

import org.jspecify.annotations.NullMarked;
