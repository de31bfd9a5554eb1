package dev.reins.engine.input;

public enum ScrollDirection {
    UP(0, -1),
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0);

    private final int right;
    private final int down;

    ScrollDirection(int right, int down) {
        this.right = right;
        this.down = down;
    }

    public int right() {
        return right;
    }

    public int down() {
        return down;
    }
}
