/** Displays that Reins starts for a game alone. */
@NullMarked
package dev.reins.app.seat;

import org.jspecify.annotations.NullMarked;
