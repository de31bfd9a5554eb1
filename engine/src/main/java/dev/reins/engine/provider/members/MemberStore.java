package dev.reins.engine.provider.members;

import dev.reins.engine.permission.Member;
import java.util.List;

/** The port to where members are kept. A change is durable on return. */
public interface MemberStore {
    List<Member> load();

    void save(Member member);

    void delete(String name);
}
