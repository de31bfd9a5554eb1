package dev.reins.engine.provider.members;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.ActionBuilder;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Jobs;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.permission.Member;
import dev.reins.engine.permission.Members;
import dev.reins.engine.permission.Role;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.time.Signal;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The owner's actions on members. Whatever narrows a member's authority stops its jobs at once. */
public final class MemberActions {
    public static final String PROVIDER = "members";

    private static final int MAX_MEMBERS = 1000;
    private static final Param<String> NAME =
            Params.text("name", "The member's name.", 64).example("claude");
    private static final Param<Role> ROLE = Params.choice(
                    "role", "An observer can only look. A player can ask for anything.", Role.class)
            .example("player");

    private final Members members;
    private final MemberStore store;
    private final Grants grants;
    private final Jobs jobs;
    private final Signal changes;
    private final Supplier<String> tokens;

    /** {@code invited} is whether it has a token that works. */
    public record Entry(String name, Role role, boolean invited, List<Grant> grants) {}

    public record Listed(List<Entry> members) {}

    public record Invitation(String name, Role role, String token) {}

    /** {@code tokens} must be unguessable. */
    public MemberActions(
            Members members, MemberStore store, Grants grants, Jobs jobs, Signal changes, Supplier<String> tokens) {
        this.members = members;
        this.store = store;
        this.grants = grants;
        this.jobs = jobs;
        this.changes = changes;
        this.tokens = tokens;
        store.load().forEach(members::put);
    }

    public List<Action> all() {
        return List.of(
                Action.declare(PROVIDER, "list", "List members")
                        .help("Lists the members, with their roles and grants.")
                        .risk(Risk.READ)
                        .returns("members, each with its name, role, grants, and whether it is invited.")
                        .answers((_, _) -> new Listed(
                                members.all().stream().map(this::entry).toList())),
                change("invitation.create", "Invite a member", ROLE)
                        .help(
                                "Makes a token for an agent to give in its hello. For a member that exists, it replaces the old token and keeps the grants.")
                        .tags(Jobs.PRIVATE_RESULT)
                        .returns("The token. Only its hash is kept, so copy it now.")
                        .answers((arguments, _) -> invite(arguments.get(NAME), arguments.get(ROLE))),
                change("invitation.revoke", "Revoke an invitation")
                        .help(
                                "Makes a member's token useless, on open connections too. The member and its grants stay.")
                        .answers((arguments, _) ->
                                update(arguments, member -> new Member(member.name(), member.role(), null))),
                change("member.role.set", "Set a member's role", ROLE)
                        .help("Changes the role of a member that exists.")
                        .answers((arguments, _) -> update(
                                arguments,
                                member -> new Member(member.name(), arguments.get(ROLE), member.tokenHash()))),
                change("member.remove", "Remove a member")
                        .help("Removes a member, its token and what it was allowed.")
                        .answers((arguments, _) -> remove(arguments)));
    }

    private static ActionBuilder change(String id, String title, Param<?>... more) {
        return Action.declare(PROVIDER, id, title)
                .params(NAME)
                .params(more)
                .risk(Risk.PRIVILEGED)
                .confirm()
                .returns("The member.");
    }

    private synchronized Invitation invite(String name, Role role) {
        if (members.named(name).isEmpty() && members.all().size() >= MAX_MEMBERS) {
            throw new Refusal(Code.BUSY, "There are " + MAX_MEMBERS + " members already. Remove one first.");
        }
        String token = tokens.get();
        save(new Member(name, role, Members.hashOf(token)));
        return new Invitation(name, role, token);
    }

    private synchronized Entry update(Arguments arguments, UnaryOperator<Member> change) {
        Member changed = change.apply(existing(arguments));
        save(changed);
        return entry(changed);
    }

    private synchronized Entry remove(Arguments arguments) {
        Entry entry = entry(existing(arguments));
        // The grants go first, or a later member of the same name could find them after a crash.
        grants.remove(entry.grants().stream()
                .filter(grant -> grant.scope() != Grant.Scope.NEVER)
                .toList());
        store.delete(entry.name());
        members.remove(entry.name());
        enforce();
        return entry;
    }

    private void save(Member member) {
        store.save(member);
        members.put(member);
        enforce();
    }

    private void enforce() {
        jobs.cancel(
                job -> job.capabilities().stream()
                        .anyMatch(capability -> grants.policyFor(job.caller(), capability) == Policy.DENY),
                "The owner changed your membership.");
        changes.raise();
    }

    private Member existing(Arguments arguments) {
        return members.named(arguments.get(NAME))
                .orElseThrow(() -> new Refusal(
                        Code.INVALID_ARGUMENTS,
                        "name " + Excerpt.of(arguments.get(NAME)) + " is not a member's. Invite it first."));
    }

    private Entry entry(Member member) {
        List<Grant> own = grants.all().stream()
                .filter(grant -> grant.agent().equals(member.name())
                        && (grant.scope() == Grant.Scope.NEVER
                                || grant.executable().equals(Grant.ANY_PROGRAM_WITH_THE_TOKEN)))
                .toList();
        return new Entry(member.name(), member.role(), member.tokenHash() != null, own);
    }
}
