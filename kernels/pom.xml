<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hlscosim</groupId>
    <artifactId>hlscosim</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>kernels</artifactId>
  <description>The built-in kernels: goldens, stimulus and synthesizable C++ twins</description>

  <dependencies>
    <dependency>
      <groupId>org.hlscosim</groupId>
      <artifactId>hls-model</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/cpp</directory>
        <targetPath>org/hlscosim/kernels</targetPath>
      </resource>
    </resources>
  </build>
</project>
