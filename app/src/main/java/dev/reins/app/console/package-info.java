/** The operator console: puts its panels together in one window. */
@NullMarked
package dev.reins.app.console;

import org.jspecify.annotations.NullMarked;
