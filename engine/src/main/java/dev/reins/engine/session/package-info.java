/** Whether agents have hands, and if not, why not. */
@NullMarked
package dev.reins.engine.session;

import org.jspecify.annotations.NullMarked;
