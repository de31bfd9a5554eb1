/** A form made from an action's parameters, and the receipt of invoking it. */
@NullMarked
package dev.reins.app.console.form;

import org.jspecify.annotations.NullMarked;
