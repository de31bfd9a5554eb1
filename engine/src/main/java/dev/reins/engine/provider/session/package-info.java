/** The {@code session} provider: anyone may stop the session, and only the owner may start it. */
@NullMarked
package dev.reins.engine.provider.session;

import org.jspecify.annotations.NullMarked;
