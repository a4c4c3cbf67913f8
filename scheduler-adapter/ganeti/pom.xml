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

  <artifactId>placecheck-adapter-ganeti</artifactId>
  <description>Drives Ganeti's hail and hbal.</description>

  <properties>
    <module.name>dev.placecheck.scheduler.ganeti</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.placecheck</groupId>
      <artifactId>placecheck-conform</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.placecheck</groupId>
      <artifactId>placecheck-adapter-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.placecheck</groupId>
      <artifactId>placecheck-campaign</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
      <version>${jackson.version}</version>
    </dependency>
  </dependencies>
</project>
