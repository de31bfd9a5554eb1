package dev.reins.engine.testing;

import dev.reins.engine.permission.Grant;
import dev.reins.engine.permission.GrantStore;
import java.util.ArrayList;
import java.util.List;

/** Grants that last as long as this object. */
public final class MemoryGrants implements GrantStore {
    private final List<Grant> grants = new ArrayList<>();

    @Override
    public List<Grant> load() {
        return List.copyOf(grants);
    }

    @Override
    public void save(Grant grant) {
        grants.add(grant);
    }

    @Override
    public void delete(Grant grant) {
        grants.remove(grant);
    }
}
