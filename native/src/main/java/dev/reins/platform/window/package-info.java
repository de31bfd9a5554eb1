/** The port through which the practice range shows its picture and receives real input. */
@NullMarked
package dev.reins.platform.window;

import org.jspecify.annotations.NullMarked;
