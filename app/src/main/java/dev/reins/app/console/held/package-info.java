/** The drawn keyboard, mouse and look, and the list of what is held, by whom and for how long. */
@NullMarked
package dev.reins.app.console.held;

import org.jspecify.annotations.NullMarked;
