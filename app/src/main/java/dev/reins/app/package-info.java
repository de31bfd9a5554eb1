/** The program's entry point. */
@NullMarked
package dev.reins.app;

import org.jspecify.annotations.NullMarked;
