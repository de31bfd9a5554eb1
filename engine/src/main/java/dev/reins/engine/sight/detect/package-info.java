/** Finds buttons and text in a frame, and reads them. */
@NullMarked
package dev.reins.engine.sight.detect;

import org.jspecify.annotations.NullMarked;
