/** Takes a job's scripts through the executor, stopping at gates to ask a person. */
@NullMarked
package dev.reins.engine.perform;

import org.jspecify.annotations.NullMarked;
