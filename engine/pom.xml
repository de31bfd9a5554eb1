<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.reins</groupId>
    <artifactId>reins</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>reins-engine</artifactId>

  <dependencies>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.hdrhistogram</groupId>
      <artifactId>HdrHistogram</artifactId>
      <version>2.2.2</version>
    </dependency>
    <dependency>
      <groupId>org.boofcv</groupId>
      <artifactId>boofcv-ip</artifactId>
      <version>1.2.2</version>
    </dependency>
    <dependency>
      <groupId>org.ejml</groupId>
      <artifactId>ejml-ddense</artifactId>
      <version>0.44.0</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Later modules test with this one's fixtures. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- For ./reins mutate. -->
      <id>mutate</id>
      <properties>
        <targetClasses>dev.reins.engine.executor.*,dev.reins.engine.safety.*,dev.reins.engine.permission.*</targetClasses>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <!-- Later releases leave the history file to a separate plugin. -->
            <version>1.22.0</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <targetTests>dev.reins.engine.*Test</targetTests>
              <!-- They are slow, and a mutant that they catch on one seed may pass on the next. -->
              <excludedTestClasses>*PropertiesTest</excludedTestClasses>
              <jvmArgs>-Xmx512m,-XX:+UseSerialGC,-XX:TieredStopAtLevel=1</jvmArgs>
              <parseSurefireArgLine>false</parseSurefireArgLine>
              <outputFormats>HTML,CSV</outputFormats>
              <historyInputFile>${project.build.directory}/mutation-history</historyInputFile>
              <historyOutputFile>${project.build.directory}/mutation-history</historyOutputFile>
            </configuration>
            <executions>
              <execution>
                <phase>test-compile</phase>
                <goals>
                  <goal>mutationCoverage</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
