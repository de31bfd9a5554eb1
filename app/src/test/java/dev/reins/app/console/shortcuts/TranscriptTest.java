package dev.reins.app.console.shortcuts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.app.console.timeline.model.LiveFeed;
import dev.reins.app.console.timeline.model.Stretch;
import dev.reins.engine.action.Job;
import dev.reins.engine.testing.Rig;
import java.util.List;
import org.junit.jupiter.api.Test;

class TranscriptTest {
    private final Rig rig = Rig.armed();
    private final LiveFeed feed = new LiveFeed(rig.engine);

    @Test
    void stepsKeepTheirTimesAndWhatWasCutShortKeepsItsRealLength() {
        rig.pass(700);
        Job hold = rig.input("hold_key", "{'key':'KeyW','duration_ms':5000,'subgoal':'cross'}");
        rig.pass(400);
        rig.refusalOf("press_key", "{'key':'MetaLeft'}");
        rig.input("sequence", "{'steps':[{'at_ms':50,'id':'press_key','args':{'key':'Space'}}]}");
        rig.pass(600);
        hold.cancel("Enough.");

        assertThat(transcript().steps().toString()).isEqualTo(Rig.json("""
                [{'at_ms':0,'id':'hold_key','args':{'key':'KeyW','duration_ms':1000}},
                 {'at_ms':450,'id':'press_key','args':{'key':'Space'}}]""").toString());
    }

    @Test
    void targetsBecomeThePixelsThatThePointerReachedAndRunAgain() {
        rig.finish(rig.input("click", "{'x':300.7,'y':200,'observation':4}"));
        rig.finish(rig.input("drag", "{'from_x':10,'from_y':20,'to_x':90,'to_y':80}"));
        Transcript transcript = transcript();
        List<String> first = rig.strokes();
        rig.seat.takeEmitted();

        rig.resultOf(rig.engine
                .broker()
                .start(
                        Rig.BOB,
                        "input",
                        "sequence",
                        transcript.named("again").steps().getFirst().args()));

        assertThat(transcript.steps().get(0).path("args").toString()).contains("\"x\":300,", "\"observation\":0");
        assertThat(transcript.steps().get(1).path("args").toString()).contains("\"from_x\":10,", "\"to_y\":80");
        assertThat(rig.strokes()).isEqualTo(first);
    }

    @Test
    void whatCannotBeCarriedOverIsCounted() {
        rig.finish(rig.input("sequence", "{'steps':[{'at_ms':0,'id':'click','args':{'x':5,'y':5}}]}"));

        assertThat(transcript().steps()).isEmpty();
        assertThat(transcript().leftOut()).isEqualTo(1);
    }

    private Transcript transcript() {
        rig.pass(10);
        feed.drain();
        return Transcript.of(feed.timeline(), new Stretch(feed.timeline().originNanos(), rig.time.nanos()), _ -> true);
    }
}
