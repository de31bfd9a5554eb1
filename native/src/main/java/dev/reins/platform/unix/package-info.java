/** What Linux knows of the process at the other end of a socket. */
@NullMarked
package dev.reins.platform.unix;

import org.jspecify.annotations.NullMarked;
