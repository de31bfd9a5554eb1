package dev.reins.engine.session;

import dev.reins.engine.seat.Seat;

/**
 * A seat, and whose it is.
 *
 * @param isDesktop whether the supervisor works on it too
 */
public record Place(Seat seat, boolean isDesktop) {}
