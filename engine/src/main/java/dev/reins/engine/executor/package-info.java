/** The one place where input is made. One thread ticks it; everyone else goes through {@link dev.reins.engine.executor.Hands}. */
@NullMarked
package dev.reins.engine.executor;

import org.jspecify.annotations.NullMarked;
