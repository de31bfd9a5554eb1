/** Learns how a game's mouse turns its camera, and aims with what it learned. */
@NullMarked
package dev.reins.engine.calibration;

import org.jspecify.annotations.NullMarked;
