/** The practice range's world: its shapes, procedural textures and light, and the software renderer that draws them. */
@NullMarked
package dev.reins.app.range.scene;

import org.jspecify.annotations.NullMarked;
