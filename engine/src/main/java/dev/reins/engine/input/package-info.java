/** Keys and buttons: their positions, their names, and what a layout makes them mean. */
@NullMarked
package dev.reins.engine.input;

import org.jspecify.annotations.NullMarked;
