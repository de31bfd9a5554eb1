/** Writes a recording in other programs' formats, holding little of it at a time. */
@NullMarked
package dev.reins.app.recording.export;

import org.jspecify.annotations.NullMarked;
