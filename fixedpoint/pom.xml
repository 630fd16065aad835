<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.hlscosim</groupId>
    <artifactId>hlscosim</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>fixedpoint</artifactId>
  <description>Bit-exact ap_int and ap_fixed: formats, scalars, complex values and bulk arrays</description>
</project>
