package dev.reins.platform.jna;

import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import dev.reins.engine.seat.SeatException;
import java.util.Map;

/** Binds a class's native methods to a C library, by JNA's direct mapping. Pointers travel as {@code long}. */
public final class Libraries {
    static {
        // Libraries are named in full, so JNA need not run ldconfig to look for them.
        System.getProperties().putIfAbsent("jna.platform.library.path", "");
    }

    private Libraries() {}

    /** Of a library's names, the one that it has on this system. */
    public static String named(String onLinux, String onWindows) {
        return com.sun.jna.Platform.isWindows() ? onWindows : onLinux;
    }

    /** With the prefix {@code xcb_}, the method {@code getInputFocus} is the function {@code xcb_get_input_focus}. */
    public static void bind(Class<?> methods, String soname, String prefix) {
        bind(methods, soname, (_, method) -> prefix + snakeCase(method.getName()));
    }

    /** With the prefix {@code tj}, the method {@code initCompress} is the function {@code tjInitCompress}. */
    public static void bindCamelCase(Class<?> methods, String soname, String prefix) {
        bind(
                methods,
                soname,
                (_, method) -> prefix
                        + Character.toUpperCase(method.getName().charAt(0))
                        + method.getName().substring(1));
    }

    private static void bind(Class<?> methods, String soname, FunctionMapper names) {
        try {
            Native.register(methods, NativeLibrary.getInstance(soname, Map.of(Library.OPTION_FUNCTION_MAPPER, names)));
        } catch (UnsatisfiedLinkError e) {
            throw new SeatException("Reins needs the library " + soname + ". Run `reins doctor` for the fix.", e);
        }
    }

    private static String snakeCase(String name) {
        StringBuilder snake = new StringBuilder();
        for (int i = 0; i < name.length(); i++) {
            char letter = name.charAt(i);
            if (Character.isUpperCase(letter)) {
                snake.append('_');
            }
            snake.append(Character.toLowerCase(letter));
        }
        return snake.toString();
    }
}
