/** The lines that connect an agent. */
@NullMarked
package dev.reins.app.console.connect;

import org.jspecify.annotations.NullMarked;
