/** The {@code shortcuts} provider: anyone may draft one, and only the owner may save it. */
@NullMarked
package dev.reins.engine.provider.shortcuts;

import org.jspecify.annotations.NullMarked;
