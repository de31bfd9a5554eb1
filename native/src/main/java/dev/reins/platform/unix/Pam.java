package dev.reins.platform.unix;

import com.sun.jna.Callback;
import com.sun.jna.CallbackReference;
import com.sun.jna.Library;
import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import dev.reins.engine.lock.PasswordCheck;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks the user who runs Reins with Linux-PAM's service {@code reins}, or {@code other} where there is none. */
public final class Pam implements PasswordCheck {
    private static final int SUCCESS = 0;
    private static final int CONVERSATION_ERROR = 19;
    private static final int PROMPT_ECHO_OFF = 1;
    private static final int PROMPT_ECHO_ON = 2;
    private static final int DISALLOW_EMPTY_PASSWORD = 1;
    /** Both {@code pam_conv} and {@code pam_response} are two words. */
    private static final int PAIR_BYTES = 2 * Native.POINTER_SIZE;

    private final @Nullable String serviceDirectory;

    interface LibPam extends Library {
        int pam_start_confdir(
                String service,
                String user,
                Pointer conversation,
                @Nullable String directory,
                PointerByReference handle);

        int pam_authenticate(Pointer handle, int flags);

        int pam_end(Pointer handle, int status);
    }

    /** Public, because JNA calls it by reflection. */
    public interface Converse extends Callback {
        int invoke(int count, Pointer messages, Pointer responses, @Nullable Pointer unused);
    }

    /** {@code serviceDirectory} stands in for {@code /etc/pam.d}, unless it is null. */
    public Pam(@Nullable String serviceDirectory) {
        this.serviceDirectory = serviceDirectory;
    }

    @Override
    public boolean verify(Conversation conversation) {
        LibPam pam = Native.load("libpam.so.0", LibPam.class);
        Converse converse = (count, messages, responses, _) -> converse(conversation, count, messages, responses);
        try (Memory conv = new Memory(PAIR_BYTES)) {
            conv.clear();
            conv.setPointer(0, CallbackReference.getFunctionPointer(converse));
            PointerByReference handle = new PointerByReference();
            int status =
                    pam.pam_start_confdir("reins", System.getProperty("user.name"), conv, serviceDirectory, handle);
            if (status != SUCCESS) {
                throw new IllegalStateException("PAM did not start: status " + status);
            }
            status = pam.pam_authenticate(handle.getValue(), DISALLOW_EMPTY_PASSWORD);
            pam.pam_end(handle.getValue(), status);
            return status == SUCCESS;
        } finally {
            Reference.reachabilityFence(converse);
        }
    }

    private static int converse(Conversation conversation, int count, Pointer messages, Pointer responses) {
        Map<Integer, String> answers = new HashMap<>();
        for (int i = 0; i < count; i++) {
            Pointer message = messages.getPointer((long) i * Native.POINTER_SIZE);
            int style = message.getInt(0);
            if (style == PROMPT_ECHO_OFF || style == PROMPT_ECHO_ON) {
                Optional<String> answer = conversation.ask(
                        message.getPointer(Native.POINTER_SIZE).getString(0), style == PROMPT_ECHO_OFF);
                if (answer.isEmpty()) {
                    return CONVERSATION_ERROR;
                }
                answers.put(i, answer.get());
            }
        }
        // PAM wipes and frees these.
        Pointer array = allocate(new byte[count * PAIR_BYTES]);
        answers.forEach((i, answer) ->
                array.setPointer((long) i * PAIR_BYTES, allocate(Native.toByteArray(answer, StandardCharsets.UTF_8))));
        responses.setPointer(0, array);
        return SUCCESS;
    }

    private static Pointer allocate(byte[] content) {
        Pointer memory = new Pointer(Native.malloc(content.length));
        memory.write(0, content, 0, content.length);
        return memory;
    }
}
