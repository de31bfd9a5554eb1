/** Steps that the launcher and the packages run on a build, and that no command of Reins uses. */
@NullMarked
package dev.reins.app.packaging;

import org.jspecify.annotations.NullMarked;
