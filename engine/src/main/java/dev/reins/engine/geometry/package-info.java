/** Points and rectangles, in pixels. */
@NullMarked
package dev.reins.engine.geometry;

import org.jspecify.annotations.NullMarked;
