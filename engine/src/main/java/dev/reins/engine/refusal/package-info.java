/** Why a request was not carried out, in words that a caller can act on. */
@NullMarked
package dev.reins.engine.refusal;

import org.jspecify.annotations.NullMarked;
