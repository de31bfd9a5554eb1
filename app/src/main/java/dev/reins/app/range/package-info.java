/** The practice range: a small first-person game that takes only real input from the display. */
@NullMarked
package dev.reins.app.range;

import org.jspecify.annotations.NullMarked;
