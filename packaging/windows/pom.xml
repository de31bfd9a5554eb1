<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- With -Dinto=FOLDER, unpacks Tesseract for Windows there, with Leptonica and the English model. -->
  <groupId>dev.reins</groupId>
  <artifactId>reins-windows-libraries</artifactId>
  <version>1</version>
  <packaging>pom</packaging>

  <build>
    <defaultGoal>dependency:unpack</defaultGoal>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <outputDirectory>${into}</outputDirectory>
          <markersDirectory>${project.basedir}/target</markersDirectory>
          <overWriteReleases>true</overWriteReleases>
          <artifactItems>
            <artifactItem>
              <groupId>net.sourceforge.tess4j</groupId>
              <artifactId>tess4j</artifactId>
              <version>5.20.0</version>
              <includes>win32-x86-64/*.dll,tessdata/eng.traineddata</includes>
              <fileMappers>
                <org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
                  <pattern>^win32.*</pattern>
                  <replacement>tesseract.dll</replacement>
                </org.codehaus.plexus.components.io.filemappers.RegExpFileMapper>
              </fileMappers>
            </artifactItem>
            <artifactItem>
              <!-- The release that Tess4J names, since Tesseract loads Leptonica by a name with its version in it. -->
              <groupId>net.sourceforge.lept4j</groupId>
              <artifactId>lept4j</artifactId>
              <version>1.24.0</version>
              <includes>win32-x86-64/*.dll</includes>
              <fileMappers>
                <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
              </fileMappers>
            </artifactItem>
          </artifactItems>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
