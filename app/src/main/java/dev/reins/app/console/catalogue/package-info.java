/** The catalogue of actions, and the palette over the same rows. */
@NullMarked
package dev.reins.app.console.catalogue;

import org.jspecify.annotations.NullMarked;
