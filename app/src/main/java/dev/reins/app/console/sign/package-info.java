/** Signs outside the console's window: the indicator on the game, and the notification of a question. */
@NullMarked
package dev.reins.app.console.sign;

import org.jspecify.annotations.NullMarked;
