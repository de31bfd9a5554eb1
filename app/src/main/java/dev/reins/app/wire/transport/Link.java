package dev.reins.app.wire.transport;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;

/** The server's end of one connection. Close it only once no thread is using it; {@link #cut} makes them stop. */
public interface Link extends Closeable {
    long processId();

    /** The path of the program at the other end, if the system can tell. */
    Optional<String> executable();

    /** What rules the other end out as the owner, as a clause. */
    Optional<String> whyNotTheOwner();

    InputStream input();

    void write(byte[] bytes) throws IOException;

    /** Once the input has ended: blocks until the other end has stopped listening too, or the link is cut. */
    void awaitHangUp();

    /** Ends the input after what has already arrived. */
    void endInput();

    /** Ends both directions, and wakes every thread that is blocked on them. */
    void cut();
}
