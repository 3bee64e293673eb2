package dev.gemfall.client;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.platform.JsonValue;
import org.junit.jupiter.api.Test;

class ClientArchitectureTest {
    private static final JavaClasses CLIENT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gemfall.client");

    @Test
    void onlyThePlatformTouchesTheBrowser() {
        noClasses()
                .that()
                .resideOutsideOfPackages("..platform.browser", "..client.rulesmodule")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.teavm..")
                .check(CLIENT);
    }

    @Test
    void thereAreFourProgramsWhichUseOnlyWhatIsSharedAndNeverEachOther() {
        classes()
                .that()
                .resideOutsideOfPackage("dev.gemfall.client")
                .should()
                .resideInAnyPackage(
                        "..client.game..",
                        "..client.admin..",
                        "..client.embed..",
                        "..client.rulesmodule..",
                        "..client.shared..")
                .check(CLIENT);
        slices().matching("dev.gemfall.client.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAPackage("..client.shared.."))
                .check(CLIENT);
    }

    /** A use from outside would pull a part into the script that loads before the first move. */
    @Test
    void nothingUsesAPartButThroughItsBridge() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..game.parts..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..game.parts..")
                .check(CLIENT);
    }

    @Test
    void theViewsOfTheGamesKnowNoServer() {
        noClasses()
                .that()
                .resideInAnyPackage("..shared.board..", "..shared.pool", "..shared.animation", "..client.embed")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..shared.api..")
                .check(CLIENT);
    }

    /** The exceptions read local storage, the WebSocket's envelopes and the maps by asset. */
    @Test
    void theGameReadsTheApiOnlyThroughItsGeneratedTypes() {
        noClasses()
                .that()
                .resideInAPackage("..client.game..")
                .and()
                .haveNameNotMatching(
                        ".*\\.(FreeGame|FreePlayOptions|OfflineGameStore|UnsentInputs|SocketMessage|NumbersByAsset)")
                .should()
                .accessTargetWhere(describe(
                        "reads JSON by a key",
                        access -> access.getTargetOwner().isEquivalentTo(JsonValue.class)
                                && access.getTarget().getFullName().contains("(java.lang.String")))
                .check(CLIENT);
    }

    @Test
    void theGameTakesItsRoutesFromTheGeneratedClasses() {
        noClasses()
                .that()
                .resideInAPackage("..client.game..")
                .and()
                .doNotHaveSimpleName("PlayerApi")
                .should()
                .callConstructorWhere(describe(
                        "makes a request", call -> call.getTargetOwner().isEquivalentTo(ApiRequest.class)))
                .check(CLIENT);
    }

    @Test
    void onlyAModesOwnScreensKnowItsGame() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "..game.shell",
                        "..game.loading",
                        "..game.mode",
                        "..game.screen.map",
                        "..game.screen.play",
                        "..game.screen.replay")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(MatchGame|PoolGame|PoolLevel)")
                .check(CLIENT);
    }

    @Test
    void nothingHasStaticState() {
        fields().that().areStatic().should().beFinal().check(CLIENT);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.gemfall.client.(**)").should().beFreeOfCycles().check(CLIENT);
    }
}
