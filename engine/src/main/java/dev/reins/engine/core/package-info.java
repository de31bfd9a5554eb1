/** Puts the engine's parts together. */
@NullMarked
package dev.reins.engine.core;

import org.jspecify.annotations.NullMarked;
