/** Measures how a first-person camera turned between two pictures, from their pixels alone. */
@NullMarked
package dev.reins.engine.calibration.vision;

import org.jspecify.annotations.NullMarked;
