/** Where an instance of Reins keeps its files, and the lock that lets one engine have them. */
@NullMarked
package dev.reins.app.instance;

import org.jspecify.annotations.NullMarked;
