/** The actions that calibrate a game's camera, and those that aim it in degrees. */
@NullMarked
package dev.reins.engine.provider.calibration;

import org.jspecify.annotations.NullMarked;
