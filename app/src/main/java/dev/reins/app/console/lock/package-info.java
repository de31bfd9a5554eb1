/** The screen that hides the console while it is locked. */
@NullMarked
package dev.reins.app.console.lock;

import org.jspecify.annotations.NullMarked;
