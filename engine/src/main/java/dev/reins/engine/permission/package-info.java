/** What each agent has been allowed and denied. */
@NullMarked
package dev.reins.engine.permission;

import org.jspecify.annotations.NullMarked;
