/** Keeps the user's files private, whole and readable by later releases. */
@NullMarked
package dev.reins.app.store;

import org.jspecify.annotations.NullMarked;
