/** The engine's end of the protocol: connections, their limits, and the order of their answers. */
@NullMarked
package dev.reins.app.wire.server;

import org.jspecify.annotations.NullMarked;
