/** Agents' questions: permission prompts and gates. */
@NullMarked
package dev.reins.app.console.prompt;

import org.jspecify.annotations.NullMarked;
