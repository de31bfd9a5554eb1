/** The protocol's framing, which its server and its client share. */
@NullMarked
package dev.reins.app.wire;

import org.jspecify.annotations.NullMarked;
