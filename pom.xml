<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>dev.gemfall</groupId>
  <artifactId>gemfall</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <name>Gemfall</name>
  <description>A self-hosted web puzzle game whose server verifies every game by replay.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <modules>
    <module>shared-rules</module>
    <module>web-client</module>
    <module>backend</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <java.version>17</java.version>
    <!-- Only backend turns this off, so `mvn spring-boot:run` works from the root. -->
    <spring-boot.run.skip>true</spring-boot.run.skip>

    <!-- .ci/run gives the linters another, so that they can run beside the build. -->
    <build.folder>target</build.folder>

    <!-- For the tests' JVMs, none of which runs long enough for the optimizing compiler to pay off. Without the two
         sizes, loading classes would bring on full collections, and compiled code would run out of room. Only Linux has
         the huge pages. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -XX:MetaspaceSize=256m -XX:ReservedCodeCacheSize=240m -XX:+IgnoreUnrecognizedVMOptions -XX:+UseTransparentHugePages</argLine>

    <archunit.version>1.5.0</archunit.version>
    <error-prone.version>2.42.0</error-prone.version>
    <exec.version>3.6.4</exec.version>
    <jqwik.version>1.9.3</jqwik.version>
    <junit-jupiter.version>5.14.5</junit-jupiter.version>
    <nullaway.version>0.14.4</nullaway.version>
    <openapi-generator.version>7.27.0</openapi-generator.version>
    <palantir-format.version>2.103.0</palantir-format.version>
    <spotless.version>3.11.0</spotless.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.gemfall</groupId>
        <artifactId>shared-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.gemfall</groupId>
        <artifactId>shared-rules</artifactId>
        <version>${project.version}</version>
        <type>test-jar</type>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>dev.gemfall</groupId>
        <artifactId>web-client</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <directory>${project.basedir}/${build.folder}</directory>
  </build>

  <profiles>
    <profile>
      <!-- The linters and the formatter use javac's internals, which a new JDK may change. So they run with the tests,
           and neither `spring-boot:run` nor `package -DskipTests` loads them. -->
      <id>lint</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <!-- Each compiles into a directory of its own, so classes that were never linted do not count as up to date.
                 The goal `compile` would make that directory the module's artifact; `testCompile` does not. -->
            <executions>
              <execution>
                <id>lint-source</id>
                <phase>test</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.build.sourceDirectory}</compileSourceRoots>
                  <outputDirectory>${project.build.directory}/lint-source</outputDirectory>
                  <failOnWarning>true</failOnWarning>
                  <compilerArgs>
                    <arg>-Xlint:deprecation,unchecked,rawtypes</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                    <arg>-Xplugin:ErrorProne -Xep:NullAway:ERROR -Xep:RequireExplicitNullMarking:ERROR -XepOpt:NullAway:OnlyNullMarked=true -XepOpt:NullAway:ExternalInitAnnotations=jakarta.persistence.Entity</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>${error-prone.version}</version>
                    </path>
                    <path>
                      <groupId>com.uber.nullaway</groupId>
                      <artifactId>nullaway</artifactId>
                      <version>${nullaway.version}</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
              <execution>
                <id>lint-tests</id>
                <phase>test</phase>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <compileSourceRoots>${project.build.testSourceDirectory}</compileSourceRoots>
                  <outputDirectory>${project.build.directory}/lint-tests</outputDirectory>
                  <failOnWarning>true</failOnWarning>
                  <compilerArgs>
                    <arg>-Xlint:deprecation,unchecked,rawtypes</arg>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                    <arg>-Xplugin:ErrorProne</arg>
                  </compilerArgs>
                  <annotationProcessorPaths>
                    <path>
                      <groupId>com.google.errorprone</groupId>
                      <artifactId>error_prone_core</artifactId>
                      <version>${error-prone.version}</version>
                    </path>
                  </annotationProcessorPaths>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>${spotless.version}</version>
            <configuration>
              <java>
                <includes>
                  <include>src/*/java/**/*.java</include>
                </includes>
                <palantirJavaFormat>
                  <version>${palantir-format.version}</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>test</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
