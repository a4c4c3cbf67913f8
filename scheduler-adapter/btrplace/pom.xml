<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.placecheck</groupId>
    <artifactId>placecheck-parent</artifactId>
    <version>1.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>placecheck-adapter-btrplace</artifactId>
  <description>Connects BtrPlace to placecheck.</description>

  <properties>
    <module.name>dev.placecheck.btrplace</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.placecheck</groupId>
      <artifactId>placecheck-adapter-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.btrplace</groupId>
      <artifactId>scheduler-choco</artifactId>
      <version>${btrplace.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.btrplace</groupId>
      <artifactId>scheduler-json</artifactId>
      <version>${btrplace.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- It serves only to map beans, and would hide the newer one that traces a scheduler. -->
        <exclusion>
          <groupId>org.ow2.asm</groupId>
          <artifactId>asm</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>${jackson.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
