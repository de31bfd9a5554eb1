/** Image files and text recognition, from C libraries that every system has a build of. */
@NullMarked
package dev.reins.platform.image;

import org.jspecify.annotations.NullMarked;
