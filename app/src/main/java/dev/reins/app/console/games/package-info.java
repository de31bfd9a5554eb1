/** The page on which profiles and the settings are edited, and games are launched. */
@NullMarked
package dev.reins.app.console.games;

import org.jspecify.annotations.NullMarked;
