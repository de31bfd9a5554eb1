/** What each agent says that it is trying to do. */
@NullMarked
package dev.reins.engine.plan;

import org.jspecify.annotations.NullMarked;
