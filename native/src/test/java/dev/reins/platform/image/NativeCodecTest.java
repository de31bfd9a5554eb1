package dev.reins.platform.image;

import static org.assertj.core.api.Assertions.assertThat;

import dev.reins.engine.sight.Frame;
import dev.reins.platform.testing.Poster;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NativeCodecTest {
    private final NativeCodec codec = new NativeCodec();

    @ParameterizedTest
    @CsvSource({"1, 1", "333, 77"})
    void anotherDecoderReadsEveryPixelOfAPng(int width, int height) throws IOException {
        Frame picture = Poster.noise(1, width, height);

        BufferedImage read = ImageIO.read(new ByteArrayInputStream(codec.png(picture)));

        assertThat(read.getRGB(0, 0, width, height, null, 0, width)).isEqualTo(picture.pixels());
    }

    @Test
    void aJpegKeepsItsColoursForAnotherDecoderAndForOurs() throws IOException {
        Frame picture = new Frame(3, 1, new int[] {0xFFE02010, 0xFF10D030, 0xFF2030F0}, 0).scaledTo(99, 31);
        codec.jpeg(Poster.noise(1, 5, 5));

        byte[] jpeg = codec.jpeg(picture);

        BufferedImage theirs = ImageIO.read(new ByteArrayInputStream(jpeg));
        Frame ours = codec.fromJpeg(jpeg, 0);
        assertThat(ours.bounds()).isEqualTo(picture.bounds());
        for (int x : new int[] {10, 50, 90}) {
            assertThat(Frame.difference(theirs.getRGB(x, 15), picture.pixel(x, 15)))
                    .isLessThan(8);
            assertThat(Frame.difference(ours.pixel(x, 15), picture.pixel(x, 15)))
                    .isLessThan(8);
        }
    }
}
