package dev.reins.engine.input;

public enum ScrollDirection {
    UP,
    DOWN,
    LEFT,
    RIGHT
}
