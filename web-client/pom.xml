<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.gemfall</groupId>
    <artifactId>gemfall</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>web-client</artifactId>
  <description>The browser client: Java that TeaVM compiles to JavaScript, with its page and skin.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <antrun.version>3.1.0</antrun.version>
    <replacer.version>1.5.3</replacer.version>

    <!-- Early enough for `spring-boot:run`, which packages nothing. The linters need no scripts, and set it to none. -->
    <teavm.phase>process-classes</teavm.phase>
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
      <!-- The API's routes and types, so that the compiler checks the client against docs/openapi.json. -->
      <plugin>
        <groupId>org.openapitools</groupId>
        <artifactId>openapi-generator-maven-plugin</artifactId>
        <version>${openapi-generator.version}</version>
        <executions>
          <execution>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${project.basedir}/../docs/openapi.json</inputSpec>
              <generatorName>java</generatorName>
              <library>native</library>
              <templateDirectory>${project.basedir}/src/main/openapi</templateDirectory>
              <output>${project.build.directory}/generated-sources/api</output>
              <cleanupOutput>true</cleanupOutput>
              <apiPackage>dev.gemfall.client.shared.api.routes</apiPackage>
              <apiNameSuffix>Routes</apiNameSuffix>
              <modelPackage>dev.gemfall.client.shared.api.model</modelPackage>
              <typeMappings>UUID=String,date=String,DateTime=String,long=Integer,number=Double,object=JsonValue,AnyType=JsonValue,file=JsonValue</typeMappings>
              <generateSupportingFiles>false</generateSupportingFiles>
              <generateApiTests>false</generateApiTests>
              <generateModelTests>false</generateModelTests>
              <generateApiDocumentation>false</generateApiDocumentation>
              <generateModelDocumentation>false</generateModelDocumentation>
              <quiet>true</quiet>
              <configOptions>
                <sourceFolder>.</sourceFolder>
              </configOptions>
            </configuration>
          </execution>
          <execution>
            <id>npm-types</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>generate</goal>
            </goals>
            <configuration>
              <inputSpec>${project.basedir}/../docs/openapi.json</inputSpec>
              <generatorName>typescript-axios</generatorName>
              <configurationFile>${project.basedir}/src/main/npm/generator/config.yaml</configurationFile>
              <templateDirectory>${project.basedir}/src/main/npm/generator</templateDirectory>
              <output>${project.build.directory}/npm</output>
              <cleanupOutput>true</cleanupOutput>
              <supportingFilesToGenerate>api.d.ts,routes.js</supportingFilesToGenerate>
              <addCompileSourceRoot>false</addCompileSourceRoot>
              <generateApiDocumentation>false</generateApiDocumentation>
              <generateModelDocumentation>false</generateModelDocumentation>
              <skipValidateSpec>true</skipValidateSpec>
              <quiet>true</quiet>
            </configuration>
          </execution>
        </executions>
      </plugin>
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
        <executions>
          <execution>
            <id>game</id>
            <phase>${teavm.phase}</phase>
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
            <id>account-part</id>
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.game.parts.account.AccountMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static/parts/account</targetDirectory>
              <targetFileName>script.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>events-part</id>
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.game.parts.events.EventsMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static/parts/events</targetDirectory>
              <targetFileName>script.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>garden-part</id>
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.gemfall.client.game.parts.garden.GardenMain</mainClass>
              <targetDirectory>${project.build.outputDirectory}/static/parts/garden</targetDirectory>
              <targetFileName>script.js</targetFileName>
            </configuration>
          </execution>
          <execution>
            <id>rules-for-apps</id>
            <phase>${teavm.phase}</phase>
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
            <phase>${teavm.phase}</phase>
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
            <phase>${teavm.phase}</phase>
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
            <phase>${teavm.phase}</phase>
            <goals>
              <goal>replace</goal>
            </goals>
            <configuration>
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
        <artifactId>maven-antrun-plugin</artifactId>
        <version>${antrun.version}</version>
        <executions>
          <!-- One style sheet is half the bytes of its sources, each of which would be compressed alone and have headers. -->
          <execution>
            <id>join-styles</id>
            <phase>process-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <concat destfile="${project.build.outputDirectory}/static/style/game.css" encoding="UTF-8">
                  <filelist dir="${project.basedir}/src/main/resources/static/style"
                            files="typeface.css base.css panels.css map.css play.css pool.css shop.css account.css
                                   replay.css free.css room.css help.css gardener.css streak.css languages.css"/>
                  <filterchain>
                    <tokenfilter>
                      <filetokenizer/>
                      <replaceregex pattern="/\*.*?\*/\s*" flags="gs" replace=""/>
                    </tokenfilter>
                  </filterchain>
                </concat>
              </target>
            </configuration>
          </execution>
          <!-- What `npm pack` would make, so that the build needs no Node.js. -->
          <execution>
            <id>npm-package</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <copy file="${project.basedir}/src/main/npm/package/package.json" todir="${project.build.directory}/npm"
                      overwrite="true">
                  <filterset>
                    <filter token="version" value="${project.version}"/>
                  </filterset>
                </copy>
                <!-- The generator escapes summaries as if for a string. -->
                <replace file="${project.build.directory}/npm/types/api.d.ts" token="\'" value="'" encoding="UTF-8"/>
                <tar destfile="${project.build.directory}/gemfall.tgz" compression="gzip">
                  <tarfileset prefix="package" dir="${project.basedir}/src/main/npm/package" excludes="package.json"/>
                  <tarfileset prefix="package" dir="${project.build.directory}/npm" includes="package.json lib/* types/*"/>
                  <tarfileset prefix="package/lib" dir="${project.build.outputDirectory}/static/rules" includes="*.js"/>
                  <tarfileset prefix="package" file="${project.basedir}/../LICENSE"/>
                </tar>
              </target>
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
            <include>messages/**</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
