package dev.reins.app.console.core;

import java.util.function.Supplier;
import javafx.scene.Node;
import org.kordamp.ikonli.Ikon;

/**
 * One screen of the console, with a button in the window's rail.
 *
 * @param content made when the page is first opened, and in the scene only while it is open
 */
public record Page(String title, Ikon icon, Supplier<Node> content) {}
