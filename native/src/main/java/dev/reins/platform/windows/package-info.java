/** The Windows desktop as a seat. */
@NullMarked
package dev.reins.platform.windows;

import org.jspecify.annotations.NullMarked;
