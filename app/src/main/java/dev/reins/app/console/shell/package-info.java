/** The main window: its header, banners, pages and status bar. */
@NullMarked
package dev.reins.app.console.shell;

import org.jspecify.annotations.NullMarked;
