/** Named pipes that only this user can open. */
@NullMarked
package dev.reins.platform.windows.pipe;

import org.jspecify.annotations.NullMarked;
