/** The ports to a display. Each platform has one adapter for each. */
@NullMarked
package dev.reins.engine.seat;

import org.jspecify.annotations.NullMarked;
