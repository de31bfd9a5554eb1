/** Starts an engine: the one place where its ports meet their adapters. */
@NullMarked
package dev.reins.app.launch;

import org.jspecify.annotations.NullMarked;
