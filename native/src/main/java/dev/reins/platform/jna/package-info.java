/** What every binding to a C library shares. */
@NullMarked
package dev.reins.platform.jna;

import org.jspecify.annotations.NullMarked;
