/** The owner's answers to prompts, and the grants that come of them. */
@NullMarked
package dev.reins.engine.provider.owner;

import org.jspecify.annotations.NullMarked;
