/** The agents that have called, with their plans and grants. */
@NullMarked
package dev.reins.app.console.agents;

import org.jspecify.annotations.NullMarked;
