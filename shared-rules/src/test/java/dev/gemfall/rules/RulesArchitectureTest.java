package dev.gemfall.rules;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.FieldReader;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Date;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

class RulesArchitectureTest {
    private static final JavaClasses RULES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.gemfall.rules");

    private static final Set<String> EXACT_MATHS = Set.of("min", "max", "abs", "floor", "ceil", "sqrt");

    @Test
    void theRulesNeedNoLibraryAndHaveNoInputOutputClockOrThread() {
        classes()
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "dev.gemfall.rules..",
                        "java.lang",
                        "java.util",
                        "java.util.function",
                        "org.jspecify.annotations",
                        "")
                .check(RULES);
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Runtime.class, Date.class)
                .check(RULES);
        noClasses()
                .should()
                .callMethodWhere(calls(
                        "System, except to copy arrays",
                        call -> call.getTargetOwner().isEquivalentTo(System.class)
                                && !call.getName().equals("arraycopy")))
                .check(RULES);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.gemfall.rules.(**)").should().beFreeOfCycles().check(RULES);
    }

    @Test
    void theEngineNamesNoObstacleOrBonus() {
        noClasses()
                .that()
                .resideInAPackage("..match.engine")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..match.obstacle", "..match.bonus")
                .check(RULES);
    }

    @Test
    void kindsKeepNoStateAndReachTheBoardOnlyThroughTheTable() {
        classes()
                .that()
                .areAssignableTo(Kind.class)
                .should()
                .haveOnlyFinalFields()
                .check(RULES);
        noClasses()
                .that()
                .areAssignableTo(Kind.class)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..match.board", "..match.engine")
                .check(RULES);
    }

    @Test
    void nothingIsUsedThatDiffersBetweenTheJvmAndJavaScript() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Random.class,
                        SplittableRandom.class,
                        StrictMath.class,
                        Float.class,
                        HashMap.class,
                        HashSet.class,
                        Set.class)
                .check(RULES.that(DescribedPredicate.describe(
                        "except the reader of a parser's keys", type -> !type.isEquivalentTo(FieldReader.class))));
        noClasses()
                .should()
                .callMethodWhere(calls("inexact maths, library shuffles, hash codes or hash order", call -> {
                    String owner = call.getTargetOwner().getName();
                    return switch (call.getName()) {
                        case "shuffle", "identityHashCode", "format", "formatted" -> owner.startsWith("java.");
                        case "hashCode", "hash" ->
                            owner.startsWith("java.")
                                    ? !owner.equals("java.lang.String")
                                    : call.getName().equals("hashCode");
                        case "of", "copyOf" -> owner.equals("java.util.Map");
                        default -> owner.equals("java.lang.Math") && !EXACT_MATHS.contains(call.getName());
                    };
                }))
                .check(RULES);
    }

    /** ArchUnit sees no local variables, so this reads the bytecode. */
    @Test
    void noArithmeticIsDoneInFloat() {
        StringWriter bytecode = new StringWriter();
        List<String> arguments = new ArrayList<>(List.of("-c", "-p"));
        RULES.forEach(type ->
                arguments.add(Path.of(type.getSource().orElseThrow().getUri()).toString()));
        PrintWriter out = new PrintWriter(bytecode);

        assertThat(ToolProvider.findFirst("javap").orElseThrow().run(out, out, arguments.toArray(String[]::new)))
                .isZero();
        assertThat(bytecode.toString().lines())
                .anyMatch(line -> line.contains(": iadd"))
                .noneMatch(line -> line.matches("\\s*\\d+: (f[a-z]+|[ild]2f)(_\\d)?\\b.*"));
    }

    private static DescribedPredicate<JavaMethodCall> calls(String what, Predicate<JavaMethodCall> test) {
        return DescribedPredicate.describe(what, test);
    }
}
