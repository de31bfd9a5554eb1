package dev.reins.app.packaging;

import static java.lang.classfile.ClassFile.JAVA_6_VERSION;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Gives a jar's Java 5 classes the stack maps of Java 6, and leaves their instructions as they are. Java 25 cannot keep
 * a class without them, nor its subclasses, ready in an AOT cache, so it verifies them the slow way at every start.
 */
public final class ClassUpgrade {
    private ClassUpgrade() {}

    /** Takes the jar, which it changes in place. What its classes refer to must be on the class path. */
    public static void main(String[] args) throws IOException {
        upgrade(Path.of(args[0]));
    }

    static void upgrade(Path jar) throws IOException {
        ClassFile files = ClassFile.of(
                ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                ClassFile.ClassHierarchyResolverOption.of(
                        ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                                .cached()));
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry :
                    entries.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel old = files.parse(entry);
                if (old.majorVersion() < JAVA_6_VERSION) {
                    Files.write(entry, files.transformClass(old, toJava6()));
                }
            }
        }
    }

    /** Stack maps are computed for each method that is written anew. */
    private static ClassTransform toJava6() {
        ClassTransform version = (builder, element) ->
                builder.with(element instanceof ClassFileVersion ? ClassFileVersion.of(JAVA_6_VERSION, 0) : element);
        return version.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
    }
}
