package dev.reins.engine.provider.owner;

import dev.reins.engine.action.Action;
import dev.reins.engine.action.Arguments;
import dev.reins.engine.action.Param;
import dev.reins.engine.action.Params;
import dev.reins.engine.action.Risk;
import dev.reins.engine.broker.Authoriser;
import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.Grants;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Excerpt;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.settings.Capability;
import java.util.List;

/** Lists and revokes what the owner has allowed and denied. */
public final class GrantActions {
    public static final String PROVIDER = "grants";

    private static final Param<String> AGENT =
            Params.text("agent", "The agent's name.", 256).example("claude");
    private static final Param<Capability> CAPABILITY = Params.choice(
                    "capability", "Which one. By default, all.", Capability.class)
            .optional();

    record Listed(List<Grant> grants) {}

    private GrantActions() {}

    public static List<Action> all(Grants grants, Authoriser authoriser) {
        return List.of(
                Action.declare(PROVIDER, "list", "List grants")
                        .help("Lists what each agent has been allowed, or denied for good.")
                        .risk(Risk.READ)
                        .returns("grants, each with its agent, executable, capability and scope.")
                        .answers((_, _) -> new Listed(grants.all())),
                Action.declare(PROVIDER, "revoke", "Revoke a grant")
                        .help(
                                "Takes back an allowance, and releases what the agent holds under it; or lifts a denial. The agent has to ask again.")
                        .params(AGENT, CAPABILITY)
                        .risk(Risk.PRIVILEGED)
                        .returns("The grants that were removed.")
                        .answers((arguments, _) -> revoke(grants, authoriser, arguments)));
    }

    private static Listed revoke(Grants grants, Authoriser authoriser, Arguments arguments) {
        List<Grant> revoked = grants.all().stream()
                .filter(grant -> grant.agent().equals(arguments.get(AGENT))
                        && arguments.find(CAPABILITY).orElse(grant.capability()) == grant.capability())
                .toList();
        if (revoked.isEmpty()) {
            throw new Refusal(
                    Code.INVALID_ARGUMENTS,
                    "agent " + Excerpt.of(arguments.get(AGENT))
                            + " has no such grant. List the grants to see who has.");
        }
        authoriser.revoke(revoked);
        return new Listed(revoked);
    }
}
