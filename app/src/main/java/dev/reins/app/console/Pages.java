package dev.reins.app.console;

import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.Navigation;
import dev.reins.app.console.core.Page;
import dev.reins.app.console.games.GamesPage;
import dev.reins.app.console.members.MembersPage;
import dev.reins.app.console.review.ReviewPage;
import dev.reins.app.console.shortcuts.ShortcutsPage;
import dev.reins.app.console.timeline.model.Navigator;
import java.util.List;
import org.kordamp.ikonli.feather.Feather;

/** The console's pages, in the order of the rail. The first is open at the start. */
final class Pages {
    private Pages() {}

    static List<Page> of(ConsoleContext context, Navigator session) {
        return List.of(
                new Page(Navigation.LIVE, Feather.MONITOR, () -> LivePage.of(context, session)),
                new Page("Review", Feather.FILM, () -> ReviewPage.of(context)),
                new Page(ShortcutsPage.TITLE, Feather.ZAP, () -> ShortcutsPage.of(context)),
                new Page(GamesPage.TITLE, Feather.PLAY_CIRCLE, () -> GamesPage.of(context)),
                new Page("Members", Feather.USERS, () -> MembersPage.of(context)));
    }
}
