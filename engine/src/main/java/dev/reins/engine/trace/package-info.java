/** Every input event and tick, kept so that reading them costs the tick nothing. */
@NullMarked
package dev.reins.engine.trace;

import org.jspecify.annotations.NullMarked;
