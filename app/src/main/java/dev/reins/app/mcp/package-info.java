/** The MCP server: an agent on the agent socket, on behalf of a model. */
@NullMarked
package dev.reins.app.mcp;

import org.jspecify.annotations.NullMarked;
