/** Turns an intention into timed steps, shaped only so that games accept them. */
@NullMarked
package dev.reins.engine.motion;

import org.jspecify.annotations.NullMarked;
