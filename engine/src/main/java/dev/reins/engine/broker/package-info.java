/** Turns a call into a job: resolves it, asks for what it needs, and follows it to its end. */
@NullMarked
package dev.reins.engine.broker;

import org.jspecify.annotations.NullMarked;
