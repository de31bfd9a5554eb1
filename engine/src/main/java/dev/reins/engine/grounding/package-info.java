/** The port through which input actions learn where a target is, and what is written there. */
@NullMarked
package dev.reins.engine.grounding;

import org.jspecify.annotations.NullMarked;
