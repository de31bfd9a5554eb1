/** Reads, checks and saves the settings and the profiles, which are TOML files. */
@NullMarked
package dev.reins.app.store.config;

import org.jspecify.annotations.NullMarked;
