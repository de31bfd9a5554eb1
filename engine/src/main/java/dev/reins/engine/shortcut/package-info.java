/** Saved steps: how they are written, checked, run and scheduled. */
@NullMarked
package dev.reins.engine.shortcut;

import org.jspecify.annotations.NullMarked;
