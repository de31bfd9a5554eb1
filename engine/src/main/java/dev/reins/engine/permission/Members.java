package dev.reins.engine.permission;

import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.json.Digests;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import org.jspecify.annotations.Nullable;

/** Who holds which invitation. A member's name is for the holder of its token alone. */
public final class Members {
    static final String DEPUTY_PREFIX = "shortcut:";

    private final Map<String, Member> byName = new ConcurrentSkipListMap<>();

    public static String hashOf(String token) {
        return Digests.sha256(token.strip().getBytes(StandardCharsets.UTF_8));
    }

    public List<Member> all() {
        return List.copyOf(byName.values());
    }

    public Optional<Member> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public boolean isReserved(String name) {
        return byName.containsKey(name) || name.startsWith(DEPUTY_PREFIX);
    }

    public void put(Member member) {
        byName.put(member.name(), member);
    }

    public void remove(String name) {
        byName.remove(name);
    }

    /** The caller that an agent's {@code hello} makes. With a token it is that member, whatever name it gave. */
    public Caller admit(Caller claimed, @Nullable String token) {
        if (token == null) {
            if (!claimed.isOwner() && isReserved(claimed.agent().name())) {
                throw new Refusal(
                        Code.NOT_PERMITTED,
                        "The name " + Excerpt.of(claimed.agent().name())
                                + " is a member's or a shortcut's. Say hello with the member's token, or with another name.");
            }
            return claimed;
        }
        String hash = hashOf(token);
        Member member = byName.values().stream()
                .filter(one -> hash.equals(one.tokenHash()))
                .findFirst()
                .orElseThrow(() -> new Refusal(
                        Code.NOT_PERMITTED, "That token is not a current invitation. Ask the owner for a new one."));
        return new Caller(AgentId.named(member.name()), claimed.executable(), claimed.connection(), hash);
    }

    /** Whether the caller is still who it was admitted as: its token is current, and nobody has since been given its name. */
    public boolean isInGoodStanding(Caller caller) {
        Member member = byName.get(caller.agent().name());
        return caller.isOwner()
                || (member == null
                        ? caller.tokenHash() == null
                        : caller.tokenHash() != null && caller.tokenHash().equals(member.tokenHash()));
    }

    /** For what is kept under a name, which may be someone else's by now. */
    public void requireGoodStanding(Caller caller) {
        if (!isInGoodStanding(caller)) {
            throw new Refusal(
                    Code.NOT_PERMITTED,
                    "Your name is no longer yours. Say hello with a current token, or with another name.");
        }
    }

    boolean permits(Caller caller, Capability capability) {
        Member member = byName.get(caller.agent().name());
        return isInGoodStanding(caller) && (member == null || member.role().permits(capability));
    }
}
