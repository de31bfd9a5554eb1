package dev.reins.engine.permission;

import dev.reins.engine.action.Permission;
import dev.reins.engine.caller.AgentId;
import dev.reins.engine.caller.Caller;
import dev.reins.engine.catalogue.Visibility;
import dev.reins.engine.settings.Capability;
import dev.reins.engine.settings.Policy;
import dev.reins.engine.settings.Settings;
import dev.reins.engine.time.Signal;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** The settings' policies and the owner's answers together: what a caller may do without asking. */
public final class Grants implements Visibility {
    private final Settings settings;
    private final Members members;
    private final GrantStore store;
    private final Signal changes;
    private final List<Grant> grants;
    private final Map<Caller, Set<Capability>> deputies = new ConcurrentHashMap<>();

    public Grants(Settings settings, Members members, GrantStore store, Signal changes) {
        this.members = members;
        this.settings = settings;
        this.store = store;
        this.changes = changes;
        grants = new CopyOnWriteArrayList<>(store.load());
    }

    public List<Grant> all() {
        return List.copyOf(grants);
    }

    /** Any denial beats any allowance. */
    public Policy policyFor(Caller caller, Capability capability) {
        if (caller.isOwner()) {
            return Policy.ALLOW;
        }
        Set<Capability> deputed = deputies.get(caller);
        if (deputed != null) {
            return deputed.contains(capability) && settings.policyFor(capability) != Policy.DENY
                    ? Policy.ALLOW
                    : Policy.DENY;
        }
        Policy policy = members.permits(caller, capability) ? settings.policyFor(capability) : Policy.DENY;
        for (Grant grant : grants) {
            if (policy != Policy.DENY && grant.capability() == capability && grant.covers(caller)) {
                policy = grant.scope() == Grant.Scope.NEVER ? Policy.DENY : Policy.ALLOW;
            }
        }
        return policy;
    }

    @Override
    public Predicate<Permission> of(Caller caller) {
        Set<Capability> open = EnumSet.allOf(Capability.class);
        open.removeIf(capability -> policyFor(caller, capability) == Policy.DENY);
        return permission -> permission.ownerOnly() ? caller.isOwner() : open.containsAll(permission.capabilities());
    }

    public void add(Grant grant) {
        synchronized (this) {
            if (grant.scope() != Grant.Scope.SESSION) {
                store.save(grant);
            }
            grants.add(grant);
        }
        changes.raise();
    }

    /** Takes the grants away, then tells the store, so that a store that fails leaves nothing allowed. */
    public void remove(List<Grant> revoked) {
        grants.removeAll(revoked);
        changes.raise();
        synchronized (this) {
            revoked.stream()
                    .filter(grant -> grant.scope() != Grant.Scope.SESSION)
                    .forEach(store::delete);
        }
    }

    /** An agent that no connection can be, with these capabilities and no others, less what the settings deny. */
    public Caller deputise(String shortcut, List<Capability> capabilities) {
        Caller deputy = new Caller(AgentId.named(Members.DEPUTY_PREFIX + shortcut), "", Caller.DETACHED);
        deputies.put(deputy, Set.copyOf(capabilities));
        return deputy;
    }

    public void dismiss(Caller deputy) {
        deputies.remove(deputy);
    }

    /** Never waits for the store, as the reporter's thread calls it. */
    public void endSession() {
        grants.removeIf(grant -> grant.scope() == Grant.Scope.SESSION);
        changes.raise();
    }
}
