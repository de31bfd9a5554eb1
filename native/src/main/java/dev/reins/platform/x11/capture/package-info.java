/** Captures X11 windows through Composite and shared memory. */
@NullMarked
package dev.reins.platform.x11.capture;

import org.jspecify.annotations.NullMarked;
