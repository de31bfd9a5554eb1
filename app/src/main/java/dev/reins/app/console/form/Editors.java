package dev.reins.app.console.form;

import atlantafx.base.theme.Styles;
import dev.reins.app.console.core.ConsoleContext;
import dev.reins.app.console.core.TargetPicker;
import dev.reins.app.console.core.Ui;
import dev.reins.app.console.core.Words;
import dev.reins.engine.action.ParamRow;
import dev.reins.engine.action.ParamType;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.PasswordField;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import tools.jackson.databind.JsonNode;

/** The controls for a form's fields. */
final class Editors {
    /** Text that may be longer than this gets several lines. */
    private static final int LONG_TEXT = 2000;

    private final FormModel model;
    private final ConsoleContext context;
    private final List<Control> made = new ArrayList<>();

    Editors(FormModel model, ConsoleContext context) {
        this.model = model;
        this.context = context;
    }

    /** A point's x and y share one block. */
    List<Node> blocks() {
        List<Field> partners = model.fields().stream()
                .flatMap(field -> model.partnerOf(field).stream())
                .toList();
        return model.fields().stream()
                .filter(field -> !partners.contains(field))
                .map(field ->
                        model.partnerOf(field).map(y -> pointBlock(field, y)).orElseGet(() -> block(field)))
                .toList();
    }

    /** The first control of the blocks. */
    Optional<Control> first() {
        return made.stream().findFirst();
    }

    private Node block(Field field) {
        Control editor = editorFor(field);
        Label label = Ui.label(field.label(), "field-label");
        label.setLabelFor(editor);
        HBox line = Ui.row("field-line", Ui.growing(editor));
        if (field.isKey() || field.isChord()) {
            ToggleButton capture = KeyCapture.into(field);
            editor.disableProperty().bind(capture.selectedProperty());
            line.getChildren().add(capture);
        }
        Label help = Ui.paragraph(Words.line(field.param().description()), "caption");
        VBox block = Ui.column("field", line, problemOf(field), help);
        if (!(editor instanceof CheckBox)) {
            block.getChildren().addFirst(heading(label, field));
        }
        return block;
    }

    private Node pointBlock(Field x, Field y) {
        ToggleButton pick = Ui.named(
                Ui.styled(new ToggleButton("", new FontIcon(Feather.CROSSHAIR)), Styles.BUTTON_ICON, "pick"),
                "Pick the point on the live view");
        TargetPicker picker = context.picker();
        pick.setOnAction(_ -> {
            boolean wanted = pick.isSelected();
            picker.cancel();
            pick.setSelected(wanted);
            if (wanted) {
                picker.request(point -> model.pick(x, point));
            }
        });
        pick.sceneProperty()
                .flatMap(_ -> picker.picking())
                .orElse(false)
                .subscribe((_, picking) -> pick.setSelected(pick.isSelected() && picking));
        pick.disableProperty().bind(context.navigation().choosingGame());
        Node line = Ui.row("field-line", coordinate(x, "x"), coordinate(y, "y"), pick);
        Label label = Ui.label(x.name().equals("x") ? "Point" : x.label().replaceFirst(" x$", ""), "field-label");
        return Ui.column(
                "field",
                heading(label, x),
                line,
                problemOf(x),
                problemOf(y),
                Ui.paragraph("Pixels from the top left of the game, or of your latest observation.", "caption"));
    }

    private Node coordinate(Field field, String axis) {
        TextInputControl editor = bound(new TextField(), field);
        editor.setPromptText(axis);
        editor.setPrefWidth(0);
        return Ui.growing(described(editor, field));
    }

    private static Node heading(Label label, Field field) {
        return Ui.row(
                "field-heading", label, Ui.rigid(Ui.label(field.param().required() ? "" : "optional", "caption")));
    }

    private static Node problemOf(Field field) {
        Label problem = Ui.paragraph("", "field-problem");
        field.problem().subscribe(text -> Ui.say(problem, text));
        return problem;
    }

    private Control editorFor(Field field) {
        ParamRow param = field.param();
        Control editor;
        if (param.type() == ParamType.BOOLEAN) {
            editor = checkBox(field);
        } else if (!param.choices().isEmpty()) {
            editor = choices(field);
        } else {
            editor = bound(
                    param.type() == ParamType.SECRET
                            ? new PasswordField()
                            : isLong(field) ? textArea() : new TextField(),
                    field);
        }
        editor.setMaxWidth(Double.MAX_VALUE);
        return described(editor, field);
    }

    private static boolean isLong(Field field) {
        JsonNode schema = field.param().schema();
        return field.param().type() == ParamType.OBJECT
                || schema.at("/items/type").asString("").equals("object")
                || schema.path("maxLength").asInt(0) > LONG_TEXT;
    }

    private static TextArea textArea() {
        TextArea area = Ui.styled(new TextArea(), "mono");
        area.setPrefRowCount(4);
        area.setWrapText(true);
        return Ui.leftByTab(area);
    }

    private static TextInputControl bound(TextInputControl editor, Field field) {
        editor.textProperty().bindBidirectional(field.text());
        editor.setPromptText(field.hint());
        return editor;
    }

    private static CheckBox checkBox(Field field) {
        CheckBox box = new CheckBox(field.label());
        box.setMnemonicParsing(false);
        box.setSelected(field.param().schema().path("default").asBoolean(false)
                && !field.param().required());
        box.selectedProperty().subscribe((_, selected) -> field.text().set(selected.toString()));
        return box;
    }

    private static ComboBox<String> choices(Field field) {
        ComboBox<String> box =
                new ComboBox<>(FXCollections.observableArrayList(field.param().choices()));
        boolean hasDefault = field.param().schema().has("default");
        if (!field.param().required() && !hasDefault) {
            box.getItems().addFirst("");
        }
        box.setConverter(Ui.wording(Words::line));
        box.setPromptText(hasDefault ? field.hint() : "Choose…");
        box.valueProperty().subscribe((_, chosen) -> field.text().set(Objects.requireNonNullElse(chosen, "")));
        return box;
    }

    private Control described(Control editor, Field field) {
        made.add(editor);
        editor.setId("field-" + field.name());
        editor.setAccessibleText(field.label());
        field.problem().subscribe(problem -> {
            editor.pseudoClassStateChanged(Styles.STATE_DANGER, !problem.isEmpty());
            editor.setAccessibleHelp(problem.isEmpty() ? field.param().description() : problem);
        });
        return editor;
    }
}
