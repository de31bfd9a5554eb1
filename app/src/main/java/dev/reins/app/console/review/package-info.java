/** The Review page: the recordings, and one of them on the same timeline, held-input and frame views as a live session. */
@NullMarked
package dev.reins.app.console.review;

import org.jspecify.annotations.NullMarked;
