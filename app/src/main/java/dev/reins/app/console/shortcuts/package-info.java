/** The Shortcuts page, and making a shortcut of a stretch of the timeline. */
@NullMarked
package dev.reins.app.console.shortcuts;

import org.jspecify.annotations.NullMarked;
