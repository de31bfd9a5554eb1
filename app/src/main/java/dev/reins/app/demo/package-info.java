/** The demo: a scripted agent plays the practice range through the public socket. */
@NullMarked
package dev.reins.app.demo;

import org.jspecify.annotations.NullMarked;
