/** The manual page and the shells' completions, written from the commands' own declarations. */
@NullMarked
package dev.reins.app.manual;

import org.jspecify.annotations.NullMarked;
