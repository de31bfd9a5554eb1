/** The queue of questions for the owner. */
@NullMarked
package dev.reins.engine.prompt;

import org.jspecify.annotations.NullMarked;
