/** The screen provider: observations, their marks, and the grounding of targets in them. */
@NullMarked
package dev.reins.engine.provider.screen;

import org.jspecify.annotations.NullMarked;
