/** The actions and commands on recordings. */
@NullMarked
package dev.reins.app.recording.control;

import org.jspecify.annotations.NullMarked;
