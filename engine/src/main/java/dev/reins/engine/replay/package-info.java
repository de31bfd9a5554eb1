/** Turns recorded input back into scripts, and performs them as an agent would have to. */
@NullMarked
package dev.reins.engine.replay;

import org.jspecify.annotations.NullMarked;
