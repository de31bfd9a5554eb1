/** The calibration wizard: prepare, measure, result, verify and save. */
@NullMarked
package dev.reins.app.console.wizard;

import org.jspecify.annotations.NullMarked;
