<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gemfall</groupId>
    <artifactId>gemfall</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>web-client</artifactId>
  <description>The browser client: Java that TeaVM compiles to JavaScript, with its page and skin.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <replacer.version>1.5.3</replacer.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.gemfall</groupId>
      <artifactId>shared-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.gemfall</groupId>
      <artifactId>shared-rules</artifactId>
      <type>test-jar</type>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>tools.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <configuration>
          <jsModuleType>ES2015</jsModuleType>
          <optimizationLevel>ADVANCED</optimizationLevel>
          <minifying>true</minifying>
          <!-- Null, bounds and cast checks as on the JVM; without them the two runtimes could disagree. -->
          <strict>true</strict>
        </configuration>
        <!-- process-classes is early enough for `spring-boot:run`, which packages nothing. -->
        <executions>
          <execution>
            <id>game</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.game.GameMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static</targetDirectory>
              <targetFileName>gemfall.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>rules-for-apps</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.rulesmodule.RulesModule</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static/rules</targetDirectory>
              <targetFileName>core.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>admin</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.admin.AdminMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static/admin</targetDirectory>
              <targetFileName>admin.js</targetFileName>
              <!-- Only admins load it, so a quick build counts for more than a small file. -->
              <optimizationLevel>SIMPLE</optimizationLevel>
            </configuration>
          </execution>
          <execution>
            <id>embed</id>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.embed.EmbedMain</mainClass>
              <targetDirectory>${project.build.directory}/embed</targetDirectory>
              <targetFileName>match-board.js</targetFileName>
              <jsModuleType>NONE</jsModuleType>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.google.code.maven-replacer-plugin</groupId>
        <artifactId>replacer</artifactId>
        <version>${replacer.version}</version>
        <executions>
          <!-- TeaVM's classic script only declares a global main. This one starts itself and declares nothing. -->
          <execution>
            <id>start-embed</id>
            <phase>process-classes</phase>
            <goals>
              <goal>replace</goal>
            </goals>
            <configuration>
              <skip>${teavm.skip}</skip>
              <file>${project.build.directory}/embed/match-board.js</file>
              <outputFile>${project.build.outputDirectory}/static/embed/match-board.js</outputFile>
              <token>(?s)\A.+</token>
              <encoding>UTF-8</encoding>
              <!-- The byte order mark has it read as UTF-8 whatever the encoding of the page. -->
              <value>&#xFEFF;(function(){$0;main();})();</value>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <!-- The server ships the compiled site, not the classes it was compiled from. -->
          <includes>
            <include>static/**</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
