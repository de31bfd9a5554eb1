/** Drawing on a canvas in the theme's colours, and only when what it shows has changed. */
@NullMarked
package dev.reins.app.console.paint;

import org.jspecify.annotations.NullMarked;
