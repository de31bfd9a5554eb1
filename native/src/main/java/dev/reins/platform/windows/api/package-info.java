/** Win32 as Reins calls it, for 64-bit processes. Names are the SDK's, and handles travel as {@code long}. */
@NullMarked
package dev.reins.platform.windows.api;

import org.jspecify.annotations.NullMarked;
