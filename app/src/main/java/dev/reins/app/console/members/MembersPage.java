package dev.reins.app.console.members;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.Call;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.CopyLine;
import dev.reins.app.console.core.Pulse;
import dev.reins.app.console.core.Theme;
import dev.reins.app.console.core.Tone;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.json.Json;
import dev.reins.engine.permission.Role;
import dev.reins.engine.provider.members.MemberActions;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Invites members, and changes or removes them. */
public final class MembersPage {
    private final ConsoleContext context;
    private final VBox rows = Ui.column("member-list");

    private MembersPage(ConsoleContext context) {
        this.context = context;
    }

    public static Node of(ConsoleContext context) {
        MembersPage page = new MembersPage(context);
        VBox content = Ui.column(
                "members-body",
                Ui.label("Members", "heading"),
                Ui.paragraph(
                        "Any program can call itself by any name. A member proves its name with a token, and has a role: an observer can only look, and a player can ask for anything.",
                        "muted"),
                page.invitation(),
                page.rows);
        context.pulse()
                .watch(
                        snapshot -> Optional.of(snapshot.grants()).filter(_ -> Pulse.isShown(content)),
                        shown -> shown.ifPresent(_ -> page.refresh()));
        return Theme.style(
                Ui.styled(new StackPane(Ui.scrolling(Ui.column("members-margin", content))), "panel"), "members");
    }

    private Node invitation() {
        TextField name = Ui.growing(Ui.styled(new TextField(), "member-name"));
        name.setPromptText("The agent's name");
        name.setAccessibleText("The new member's name");
        ComboBox<Role> role = roles(Role.PLAYER, "The new member's role");
        Button invite = Ui.styled(
                Ui.button(
                        "Invite",
                        Feather.USER_PLUS,
                        () -> invite(name.getText().strip(), role.getValue(), name::clear)),
                Styles.ACCENT);
        invite.disableProperty().bind(name.textProperty().map(String::isBlank));
        name.setOnAction(_ -> invite.fire());
        return Ui.row("member-form", name, role, invite);
    }

    private void refresh() {
        context.invoker().invoke(Call.of(MemberActions.PROVIDER, "list"), value -> {
            List<MemberActions.Entry> members =
                    Json.MAPPER.treeToValue(value, MemberActions.Listed.class).members();
            rows.getChildren()
                    .setAll(
                            members.isEmpty()
                                    ? List.of(
                                            Ui.placeholder(
                                                    Feather.USERS,
                                                    "No members yet",
                                                    "An agent needs no invitation. Without one, it is known by its name and its program."))
                                    : members.stream().map(this::row).toList());
        });
    }

    private Node row(MemberActions.Entry member) {
        String name = Words.line(member.name());
        String grants = member.grants().stream().map(Words::of).collect(Collectors.joining("  ·  "));
        VBox who = Ui.growing(Ui.column(
                "two-lines", Ui.label(name, "strong"), Ui.label(grants.isEmpty() ? "No grants" : grants, "caption")));
        who.setPrefWidth(0);
        ComboBox<Role> role = roles(member.role(), "The role of " + name);
        role.valueProperty()
                .subscribe((_, chosen) ->
                        change(call("member.role.set", member.name()).with("role", chosen)));
        Button revoke =
                Ui.button("Revoke token", Feather.SLASH, () -> change(call("invitation.revoke", member.name())));
        revoke.setDisable(!member.invited());
        return Ui.row(
                "member",
                who,
                member.invited() ? Ui.chip("has a token", Tone.SUCCESS) : Ui.chip("no token", Tone.NEUTRAL),
                role,
                Ui.button(
                        "New token",
                        Feather.KEY,
                        () -> context.dialogs()
                                .confirm(
                                        "Give " + name + " a new token?",
                                        "Any token that it has stops working.",
                                        "Make the token",
                                        () -> invite(member.name(), member.role(), () -> {}))),
                revoke,
                Ui.styled(
                        Ui.iconButton(
                                "Remove " + name,
                                Feather.TRASH_2,
                                () -> context.dialogs()
                                        .confirm(
                                                "Remove " + name + "?",
                                                "Its token stops working, and it loses what it was allowed.",
                                                "Remove",
                                                () -> change(call("member.remove", member.name())))),
                        "remove"));
    }

    private void invite(String name, Role role, Runnable onInvited) {
        context.invoker().invoke(call("invitation.create", name).with("role", role), value -> {
            onInvited.run();
            refresh();
            showToken(Json.MAPPER.treeToValue(value, MemberActions.Invitation.class));
        });
    }

    private void showToken(MemberActions.Invitation invitation) {

        context.dialogs()
                .inform(
                        "The token for " + Words.line(invitation.name(), 40),
                        Ui.column(
                                "stack",
                                Ui.paragraph(
                                        "Give it to the agent as REINS_TOKEN in its environment, or as the token in its hello. Reins keeps only its hash, so it is shown this once."),
                                new CopyLine("the token", invitation.token(), context.notices()).node()));
    }

    private void change(Call call) {
        context.invoker().invokeThen(call, this::refresh);
    }

    private static Call call(String id, String name) {
        return Call.of(MemberActions.PROVIDER, id).with("name", name).with("confirm", true);
    }

    private static ComboBox<Role> roles(Role chosen, String name) {
        ComboBox<Role> box = Ui.rigid(new ComboBox<>(FXCollections.observableArrayList(Role.values())));
        box.setValue(chosen);
        box.setAccessibleText(name);
        box.setConverter(Ui.wording(role -> Words.title(Json.word(role))));
        return box;
    }
}
