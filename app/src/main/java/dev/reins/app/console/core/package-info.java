/** What every panel of the console builds on: its context, the pulse, the threads, the theme and common widgets. */
@NullMarked
package dev.reins.app.console.core;

import org.jspecify.annotations.NullMarked;
