/** The rules that input is judged by: denied keys, gates and rates. */
@NullMarked
package dev.reins.engine.safety;

import org.jspecify.annotations.NullMarked;
