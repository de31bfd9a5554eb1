/** The process that lets go of everything when the core cannot. */
@NullMarked
package dev.reins.guardian;

import org.jspecify.annotations.NullMarked;
