/** A blocking client of the protocol, for the command line, MCP, the demo and tests. */
@NullMarked
package dev.reins.app.wire.client;

import org.jspecify.annotations.NullMarked;
