/** The file through which the core, its guardian and {@code reins panic} work together. */
@NullMarked
package dev.reins.platform.shared;

import org.jspecify.annotations.NullMarked;
