/** The {@code members} provider: invitations and roles. */
@NullMarked
package dev.reins.engine.provider.members;

import org.jspecify.annotations.NullMarked;
