/** The entry to each operating system's adapters. */
@NullMarked
package dev.reins.platform;

import org.jspecify.annotations.NullMarked;
