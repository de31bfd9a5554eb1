/** Pictures of the target window, and the ports that capture, encode and read them. */
@NullMarked
package dev.reins.engine.sight;

import org.jspecify.annotations.NullMarked;
