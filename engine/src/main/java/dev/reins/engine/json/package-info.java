/** The one mapping between Reins's records and JSON. */
@NullMarked
package dev.reins.engine.json;

import org.jspecify.annotations.NullMarked;
