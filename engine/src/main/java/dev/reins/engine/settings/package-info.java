/** What the owner has set, for Reins as a whole and for each game. */
@NullMarked
package dev.reins.engine.settings;

import org.jspecify.annotations.NullMarked;
