/** How an action is declared, once, and what its handler works with. */
@NullMarked
package dev.reins.engine.action;

import org.jspecify.annotations.NullMarked;
