/** Other sockets that speak this protocol, mirrored into the owner's catalogue. */
@NullMarked
package dev.reins.app.hosts;

import org.jspecify.annotations.NullMarked;
