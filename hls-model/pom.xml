<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hlscosim</groupId>
    <artifactId>hlscosim</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hls-model</artifactId>
  <description>Kernels, configurations, ports, cases and outcomes</description>

  <dependencies>
    <dependency>
      <groupId>org.hlscosim</groupId>
      <artifactId>fixedpoint</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.hlscosim</groupId>
      <artifactId>axi-bus</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-text</artifactId>
      <version>1.15.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <version>3.6.1</version>
    </dependency>
  </dependencies>
</project>
