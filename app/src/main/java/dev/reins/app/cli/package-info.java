/** The commands that are clients of an engine. */
@NullMarked
package dev.reins.app.cli;

import org.jspecify.annotations.NullMarked;
