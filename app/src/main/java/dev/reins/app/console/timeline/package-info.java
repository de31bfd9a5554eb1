/** The tick timeline's chart, table and details, for a live session and for a recording alike. */
@NullMarked
package dev.reins.app.console.timeline;

import org.jspecify.annotations.NullMarked;
