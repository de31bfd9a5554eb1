package dev.reins.app.recording.export;

import dev.reins.app.recording.RecordedFrame;
import dev.reins.app.recording.Recording;
import dev.reins.engine.refusal.Code;
import dev.reins.engine.refusal.Refusal;
import dev.reins.engine.sight.Frame;
import dev.reins.engine.sight.ImageCodec;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageOutputStream;
import javax.imageio.stream.ImageOutputStream;

/** The {@code gif} export: the frames at their own pace, in a loop, with long waits cut short. */
final class Gif {
    private static final int MAX_SIDE = 480;
    private static final long SHORTEST_NANOS = 100_000_000;
    private static final long LONGEST_NANOS = 2_000_000_000;
    private static final long NANOS_IN_A_DELAY_UNIT = 10_000_000;

    private Gif() {}

    static void write(Export export, Path file, ImageCodec codec) throws IOException {
        Recording recording = export.recording();
        Optional<RecordedFrame> next =
                recording.frameAt(export.fromNanos()).or(() -> frameAfter(export, export.fromNanos()));
        Frame first = codec.fromJpeg(next.orElseThrow(Gif::noFrames).jpeg(), 0).fittedTo(MAX_SIDE, MAX_SIDE);
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        try (ImageOutputStream out = new FileImageOutputStream(file.toFile())) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (boolean isFirst = true; next.isPresent(); isFirst = false) {
                RecordedFrame shown = next.get();
                long since = Math.max(shown.nanos(), export.fromNanos());
                next = frameAfter(export, since + SHORTEST_NANOS);
                long until = next.map(RecordedFrame::nanos).orElse(export.toNanos());
                BufferedImage image = imageOf(codec.fromJpeg(shown.jpeg(), 0).scaledTo(first.width(), first.height()));
                writer.writeToSequence(new IIOImage(image, null, timing(writer, image, until - since, isFirst)), null);
                export.progress().accept(until - export.fromNanos());
            }
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }

    private static Optional<RecordedFrame> frameAfter(Export export, long nanos) {
        return export.recording().frameAfter(nanos).filter(frame -> frame.nanos() < export.toNanos());
    }

    private static Refusal noFrames() {
        return new Refusal(
                Code.NO_USABLE_FRAME, "That stretch of the recording has no frames. Export it as jsonl or perfetto.");
    }

    private static BufferedImage imageOf(Frame frame) {
        BufferedImage image = new BufferedImage(frame.width(), frame.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, frame.width(), frame.height(), frame.pixels());
        return image;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image, long nanos, boolean isFirst)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(image), null);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute(
                "delayTime", Long.toString(Math.clamp(nanos, SHORTEST_NANOS, LONGEST_NANOS) / NANOS_IN_A_DELAY_UNIT));
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        if (isFirst) {
            IIOMetadataNode loop = child(child(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode child(IIOMetadataNode parent, String name) {
        IIOMetadataNode child = new IIOMetadataNode(name);
        parent.appendChild(child);
        return child;
    }
}
