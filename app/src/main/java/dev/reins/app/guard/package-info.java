/** The core's side of the guardian, and stopping from outside the core. */
@NullMarked
package dev.reins.app.guard;

import org.jspecify.annotations.NullMarked;
