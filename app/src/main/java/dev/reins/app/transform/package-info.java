/** Adapters for transforms: an OpenAI-compatible endpoint, and JSON Schema. */
@NullMarked
package dev.reins.app.transform;

import org.jspecify.annotations.NullMarked;
