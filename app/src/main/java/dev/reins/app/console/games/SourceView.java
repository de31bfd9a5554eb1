package dev.reins.app.console.games;

import dev.reins.app.console.core.Ui;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Text;

/** A draft's text beside its line numbers, of which the one with the problem stands out. */
final class SourceView {
    private static final PseudoClass AT_FAULT = PseudoClass.getPseudoClass("at-fault");

    private final Draft draft;
    private final TextArea area = Ui.leftByTab(Ui.growing(Ui.styled(new TextArea(), "mono", "source-text")));
    private final Text sound = Ui.styled(new Text(), "text", "line-numbers");
    private final Text faulty = Ui.styled(new Text(), "text", "line-numbers");
    private final Node root;

    SourceView(Draft draft, String name) {
        this.draft = draft;
        area.setAccessibleText(name);
        area.setPrefWidth(0);
        area.textProperty().bindBidirectional(draft.text());
        faulty.pseudoClassStateChanged(AT_FAULT, true);
        Pane gutter = Ui.styled(new Pane(sound, faulty), "gutter");
        for (Text numbers : List.of(sound, faulty)) {
            numbers.setManaged(false);
            numbers.yProperty().bind(area.scrollTopProperty().negate());
        }
        gutter.layoutBoundsProperty()
                .subscribe(bounds -> gutter.setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
        root = Ui.row("source", gutter, area);
        draft.text().subscribe(_ -> number());
        draft.problem().subscribe(_ -> number());
    }

    Node node() {
        return root;
    }

    void goTo(int line) {
        List<String> lines = area.getText().lines().toList();
        int start = lines.stream()
                .limit(line - 1L)
                .mapToInt(each -> each.length() + 1)
                .sum();
        area.requestFocus();
        area.selectRange(start + (line <= lines.size() ? lines.get(line - 1).length() : 0), start);
    }

    private void number() {
        int count = (int) draft.text().get().chars().filter(c -> c == '\n').count() + 1;
        int fault =
                Math.min(count, draft.problem().get().map(Draft.Problem::line).orElse(0));
        sound.setText(numbers(count, line -> line != fault));
        faulty.setText(numbers(fault, line -> line == fault));
    }

    private static String numbers(int count, IntPredicate shown) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(line -> shown.test(line) ? "%4d".formatted(line) : " ")
                .collect(Collectors.joining("\n"));
    }
}
