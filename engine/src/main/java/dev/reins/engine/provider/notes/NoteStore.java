package dev.reins.engine.provider.notes;

import java.util.List;
import java.util.Optional;

/** The port to where pages are kept. A change is durable on return, and a page's number is never used again. */
public interface NoteStore {
    record Heading(long number, String title, int length) {}

    List<Heading> headings();

    Optional<Heading> numbered(long number);

    Optional<Heading> titled(String title);

    String text(long number);

    Heading create(String title, String text);

    void append(long number, String text);

    void delete(long number);
}
