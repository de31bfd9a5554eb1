/** The memory that the core, its guardian and {@code reins panic} share. */
@NullMarked
package dev.reins.engine.shared;

import org.jspecify.annotations.NullMarked;
