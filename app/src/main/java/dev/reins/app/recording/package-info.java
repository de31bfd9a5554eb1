/** Records each session into a SQLite file of its own, and reads it back. */
@NullMarked
package dev.reins.app.recording;

import org.jspecify.annotations.NullMarked;
