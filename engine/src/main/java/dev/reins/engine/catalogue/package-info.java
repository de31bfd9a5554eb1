/** Who may see what, and listings of it. */
@NullMarked
package dev.reins.engine.catalogue;

import org.jspecify.annotations.NullMarked;
