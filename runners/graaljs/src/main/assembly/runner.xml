<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>runner</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>

  <files>
    <file>
      <source>${project.build.directory}/${project.build.finalName}.jar</source>
      <destName>runner.jar</destName>
    </file>
  </files>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
    </dependencySet>
    <dependencySet>
      <outputDirectory>compiler</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <scope>test</scope>
      <includes>
        <include>org.graalvm.compiler:compiler</include>
        <include>org.graalvm.sdk:collections</include>
        <include>org.graalvm.sdk:word</include>
        <include>org.graalvm.truffle:truffle-compiler</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>native</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <includes>
        <include>org.graalvm.truffle:truffle-api</include>
      </includes>
      <unpack>true</unpack>
      <unpackOptions>
        <includes>
          <include>**/libtruffleattach.so</include>
          <include>**/libtruffleattach.dylib</include>
        </includes>
      </unpackOptions>
    </dependencySet>
  </dependencySets>
</assembly>
