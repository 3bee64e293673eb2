package dev.gemfall.client;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ClientArchitectureTest {
    private static final JavaClasses CLIENT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gemfall.client");

    @Test
    void onlyThePlatformTouchesTheBrowser() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..platform.browser")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(CLIENT);
    }

    @Test
    void theViewsOfTheGamesKnowNoServer() {
        noClasses()
                .that()
                .resideInAnyPackage("..client.match", "..client.pool", "..client.stage", "..client.embed")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..client.api", "..client.screen..")
                .check(CLIENT);
    }

    @Test
    void playersLoadNothingOfTheAdminsSite() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..client.admin..", "..client.editor")
                .and()
                .haveNameNotMatching(".*\\.client\\.Admin.*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..client.admin..", "..client.editor")
                .check(CLIENT);
    }

    @Test
    void nothingHasStaticState() {
        fields().that().areStatic().should().beFinal().check(CLIENT);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.gemfall.client.(*)..").should().beFreeOfCycles().check(CLIENT);
        slices().matching("dev.gemfall.client.screen.(*)")
                .should()
                .beFreeOfCycles()
                .check(CLIENT);
    }
}
