/** What happened and when, kept so that any stretch of it is quick to draw; it needs no display. */
@NullMarked
package dev.reins.app.console.timeline.model;

import org.jspecify.annotations.NullMarked;
