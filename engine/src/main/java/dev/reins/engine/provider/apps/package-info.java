/** The {@code app-actions} provider: what games and mods publish, and the calls that go to them. */
@NullMarked
package dev.reins.engine.provider.apps;

import org.jspecify.annotations.NullMarked;
