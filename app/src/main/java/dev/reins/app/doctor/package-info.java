/** Checks a machine by trying what Reins needs of it. */
@NullMarked
package dev.reins.app.doctor;

import org.jspecify.annotations.NullMarked;
