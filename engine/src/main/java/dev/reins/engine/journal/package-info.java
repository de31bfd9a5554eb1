/** What happened, in order: the one source for events, history, the timeline and recordings. */
@NullMarked
package dev.reins.engine.journal;

import org.jspecify.annotations.NullMarked;
