/** The port to clocks and timers, so that the engine reads neither itself. */
@NullMarked
package dev.reins.engine.time;

import org.jspecify.annotations.NullMarked;
