/** How connections reach the server: its seam, and the Unix sockets behind it. */
@NullMarked
package dev.reins.app.wire.transport;

import org.jspecify.annotations.NullMarked;
