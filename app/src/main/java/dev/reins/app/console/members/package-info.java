/** The page of members: agents that the owner has invited by name. */
@NullMarked
package dev.reins.app.console.members;

import org.jspecify.annotations.NullMarked;
