package dev.reins.app.faults;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An agent's process. It plays at random whatever the session's state, and comes back to each new core. It also keeps one
 * key in a hold that outlasts any check, so that whatever releases that key is Reins's doing. It uses the JDK alone, as
 * it must start in no time.
 */
public final class RandomAgent {
    private static final Pattern RUNNING = Pattern.compile("\"broker_invocation_id\":(\\d+).*\"(accepted|progress)\"");

    private final String name;
    private final String anchor;
    private final List<String> keys;
    private final boolean hasMouse;
    private final SplittableRandom random;
    private BufferedReader answers;
    private Writer requests;

    private RandomAgent(List<String> arguments) {
        name = arguments.get(1);
        random = new SplittableRandom(Long.parseLong(arguments.get(2)));
        hasMouse = Boolean.parseBoolean(arguments.get(3));
        anchor = arguments.get(4);
        keys = arguments.subList(5, arguments.size());
    }

    /** Takes the socket, its name, a seed, whether it has the mouse, the key that it keeps down, and its other keys. */
    public static void main(String[] arguments) throws InterruptedException {
        RandomAgent agent = new RandomAgent(List.of(arguments));
        while (true) {
            try (SocketChannel socket = SocketChannel.open(UnixDomainSocketAddress.of(arguments[0]))) {
                agent.play(socket);
            } catch (IOException _) {
                Thread.sleep(50);
            }
        }
    }

    private void play(SocketChannel socket) throws IOException, InterruptedException {
        answers = new BufferedReader(Channels.newReader(socket, StandardCharsets.UTF_8));
        requests = Channels.newWriter(socket, StandardCharsets.UTF_8);
        ask("{'op':'hello','name':'%s'}".formatted(name));
        String hold = "";
        while (true) {
            Matcher running = RUNNING.matcher(hold);
            hold = running.find()
                    ? ask("{'op':'actions_status','invocation_id':%s}".formatted(running.group(1)))
                    : invoke("input", "hold_key", "'key':'%s','duration_ms':30000".formatted(anchor));
            actAtRandom();
            Thread.sleep(random.nextInt(20, 100));
        }
    }

    private void actAtRandom() throws IOException {
        String key = keys.get(random.nextInt(keys.size()));
        int millis = random.nextInt(10, 300);
        int x = random.nextInt(20, 300);
        int y = random.nextInt(20, 200);
        switch (random.nextInt(hasMouse ? 32 : 24)) {
            case 0 ->
                invoke(
                        "screen",
                        "observe",
                        "'marks':%s,'format':'%s'".formatted(x % 16 == 0, y % 8 == 0 ? "png" : "jpeg"));
            case 1 -> invoke("notes", "append", "'page':'Agents','text':'%s'".formatted(key));
            case 2 -> ask("{'op':'actions_enumerate','query':'hold','limit':3}");
            case 3 -> invoke("input", "key_chord", "'keys':['%s','%s']".formatted(keys.getFirst(), keys.getLast()));
            case 4, 5 ->
                invoke(
                        "input",
                        "sequence",
                        "'steps':[{'at_ms':0,'id':'wait','args':{'duration_ms':5}},{'at_ms':%d,'id':'press_key','args':{'key':'%s'}}]"
                                .formatted(millis, key));
            case 6, 7, 8, 9, 10, 11, 12, 13 ->
                invoke("input", "hold_key", "'key':'%s','duration_ms':%d".formatted(key, millis));
            case 24, 25 ->
                invoke("input", "look", "'dx':%d,'dy':%d,'duration_ms':%d".formatted(4 * x - 400, y - 110, millis));
            case 26, 27 -> invoke("input", "click", "");
            case 28 -> invoke("input", "click", "'x':%d,'y':%d".formatted(x, y));
            case 29 -> invoke("input", "press_pointer", "'button':'right'");
            case 30 -> invoke("input", "drag", "'from_x':%d,'from_y':%d,'to_x':%d,'to_y':%d".formatted(x, y, y, y));
            case 31 -> invoke("input", "scroll", "'direction':'down','amount':2");
            default -> invoke("input", "press_key", "'key':'%s'".formatted(key));
        }
    }

    private String invoke(String provider, String id, String args) throws IOException {
        return ask("{'op':'actions_invoke','provider':'%s','id':'%s','args':{%s}}".formatted(provider, id, args));
    }

    private String ask(String request) throws IOException {
        requests.write(request.replace('\'', '"') + "\n");
        requests.flush();
        return Optional.ofNullable(answers.readLine()).orElseThrow(() -> new IOException("the core has gone"));
    }
}
