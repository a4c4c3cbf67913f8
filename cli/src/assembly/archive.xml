<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${placecheck.home}</directory>
      <outputDirectory/>
    </fileSet>
    <fileSet>
      <directory>../target/maven</directory>
      <outputDirectory>maven</outputDirectory>
      <includes>
        <include>**/${project.version}/*</include>
      </includes>
      <excludes>
        <exclude>**/placecheck-cli/**</exclude>
        <exclude>**/placecheck-benchmarks/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>src/assembly/VERSION</source>
      <filtered>true</filtered>
    </file>
  </files>
</assembly>
