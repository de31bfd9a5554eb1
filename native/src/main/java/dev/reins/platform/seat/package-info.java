/** What the seats of all systems have in common. */
@NullMarked
package dev.reins.platform.seat;

import org.jspecify.annotations.NullMarked;
