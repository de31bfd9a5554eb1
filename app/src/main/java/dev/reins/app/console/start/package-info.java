/** The start screen: launch a game or choose a window, then connect an agent. */
@NullMarked
package dev.reins.app.console.start;

import org.jspecify.annotations.NullMarked;
