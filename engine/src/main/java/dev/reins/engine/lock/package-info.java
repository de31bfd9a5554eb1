/** Whether the console is locked, and the ports that unlocking needs. */
@NullMarked
package dev.reins.engine.lock;

import org.jspecify.annotations.NullMarked;
