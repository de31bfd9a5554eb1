/** Who is asking. */
@NullMarked
package dev.reins.engine.caller;

import org.jspecify.annotations.NullMarked;
