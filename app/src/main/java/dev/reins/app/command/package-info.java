/** What every command shares: how it fails, and how it prints other people's text. */
@NullMarked
package dev.reins.app.command;

import org.jspecify.annotations.NullMarked;
