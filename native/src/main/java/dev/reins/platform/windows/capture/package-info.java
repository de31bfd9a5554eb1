/** Pictures of a window on the Windows desktop. */
@NullMarked
package dev.reins.platform.windows.capture;

import org.jspecify.annotations.NullMarked;
