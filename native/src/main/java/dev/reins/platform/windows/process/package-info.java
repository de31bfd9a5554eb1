/** Processes, accounts, and waiting for them or for the clock. */
@NullMarked
package dev.reins.platform.windows.process;

import org.jspecify.annotations.NullMarked;
