/** The game's picture as it is played, what is drawn over it, and taking control of it. */
@NullMarked
package dev.reins.app.console.live;

import org.jspecify.annotations.NullMarked;
