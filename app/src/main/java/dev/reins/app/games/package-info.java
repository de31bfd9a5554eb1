/** Starts games, finds and follows their windows, and clears their seats away. */
@NullMarked
package dev.reins.app.games;

import org.jspecify.annotations.NullMarked;
