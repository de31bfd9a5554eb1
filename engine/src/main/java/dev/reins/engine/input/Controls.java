package dev.reins.engine.input;

/** Hears what a person does with a keyboard and a mouse. */
public interface Controls {
    void set(Input input, boolean down);

    void moveBy(int right, int down);

    void scroll(ScrollDirection direction);
}
